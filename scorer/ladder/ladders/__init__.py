"""The four ladders. A stored sitting is marked by making its questions again, so they must never change."""

from scorer.ladder.ladders import facts, log, picture, steps

VERSION = 1
LADDERS = {one.id: one for one in (steps.LADDER, log.LADDER, picture.LADDER, facts.LADDER)}
BY_LETTER = {ladder.letter: ladder for ladder in LADDERS.values()}
