"""The work of `tdb ladder run`: hold each round that the run file lacks, and then report."""

import argparse
from copy import deepcopy
from dataclasses import asdict

from scorer.chat import ChatError, Client, Message
from scorer.chat.completion import user_message
from scorer.chat.pool import Conversation
from scorer.cli import output
from scorer.cli.asking import Asking, asking, new_file
from scorer.cli.exits import Exit
from scorer.core.json_lines import Line
from scorer.ladder import kinds, messages, planning
from scorer.ladder.host import scores
from scorer.ladder.questions import LOG, PICTURE, attachments
from scorer.ladder.run import Run, header
from scorer.ladder.sitting import RANGE, ROUNDS, Sitting, opening_line

# Some servers turn a picture down in words that name no cause.
_MAY_BE_THE_PICTURE = (400, 415, 422, 500)


def run(args: argparse.Namespace) -> Exit:
    def first_line(client: Client) -> Line:
        # The token limit is no part of it, as it may rise to let a long reply finish.
        return header(args.model, args.ladders) | {"temperature": args.temperature}

    with asking(args, kinds.RUN, Run.start, first_line, args.out or new_file(args.model, "ladder")) as work:
        path, sittings = work.journal.path, list(work.run.sittings.values())[: args.repeat]
        done = sum(len(one.replies) if planning.round_line(one) else len(ROUNDS) for one in sittings)
        if done < (total := args.repeat * len(ROUNDS)):
            work.ask([_sittings(work, args.repeat)], done, total)
        else:
            work.progress.note(f"{path} has every reply already. A larger --repeat adds more.")
    entries = work.run.scored()
    data = scores.pooled(entries)
    results = [{"repeat": one.repeat, "time": one.time} | one.result.to_dict() for one in entries]
    name = f"{work.run.model} ({path})"
    document = scores.of_several(name, entries, True) if len(entries) > 1 else scores.of_one(name, entries[0])
    output.show(
        args.format, document, data | {"file": str(path), "model": work.run.model, "results": results}
    )
    return Exit.DONE


def _sittings(work: Asking[Run], count: int) -> Conversation:
    for place in range(count):
        if place == len(work.run.sittings):
            work.note(opening_line())
        first, sitting = (list(work.run.sittings.values())[one] for one in (0, place))
        for ladder, cause in first.skipped[RANGE].items():  # what the server has refused is not sent again
            if not sitting.replies and ladder not in sitting.skipped[RANGE]:
                work.note(sitting.line("skip", round=RANGE, ladder=ladder, cause=cause))
        while planning.round_line(sitting):
            yield from _round(work, sitting, f"Sitting {place + 1}, round {sitting.next_round}")


def _round(work: Asking[Run], sitting: Sitting, what: str) -> Conversation:
    """Nothing is saved until the server has answered, so a ladder is left out only if that was the cure."""
    number, trial, lines = sitting.next_round, deepcopy(sitting), []
    while True:
        plan = planning.round_line(trial)
        if plan:
            trial.add(plan)
        try:
            completion = (yield _chat(trial, number)) if plan else None
        except ChatError as error:
            if not (cure := _cure(work.run, trial, number, error)):
                raise
            work.progress.note(f"{what}: {error} " + _TOLD[cure.get("ladder")])
            trial.add(cure)
            lines.append(cure)
            continue
        for line in (*lines, plan or sitting.line("end")):
            work.note(line)
        if completion:
            work.save(sitting.line("reply", round=number, **asdict(completion)), completion, what)
        return


_TOLD = {
    LOG: "Asking without the document.",
    PICTURE: "Asking without the picture.",
    None: "The sitting ends.",
}


def _chat(sitting: Sitting, last: int) -> list[Message]:
    chat: list[Message] = []
    for number in ROUNDS[:last]:
        text = "\n".join(
            filter(None, (messages.document(sitting, number), messages.message(sitting, number)))
        )
        chat.append(user_message(text, messages.png(sitting, number)))
        if number < last:
            chat.append({"role": "assistant", "content": sitting.replies[number].content})
    return chat


def _cure(run: Run, sitting: Sitting, number: int, error: ChatError) -> Line | None:
    """The line that leaves out what the server would not take."""
    sent = attachments(sitting, number)
    took_one = any(PICTURE in attachments(one, RANGE) for one in run.sittings.values() if one.replies)
    is_unexplained = not (error.refused or took_one) and error.status in _MAY_BE_THE_PICTURE
    if PICTURE in sent and (error.refused == "picture" or is_unexplained):
        return sitting.line("skip", round=number, ladder=PICTURE, cause="no-picture")
    if error.refused == "length" and sent:
        return sitting.line("skip", round=number, ladder=sent[0], cause="too-long")
    return sitting.line("end") if error.refused == "length" and number > RANGE else None
