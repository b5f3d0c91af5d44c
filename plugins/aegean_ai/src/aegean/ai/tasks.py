"""The four things that a model can be asked. All take the same options as `run`."""

from typing import Any, NamedTuple

from aegean.ai import audit, prompts
from aegean.ai.client import Client, connect
from aegean.ai.grounding.gather import Grounding, gather
from aegean.ai.grounding.tablets import as_text
from aegean.ai.results import ExploratoryResult
from aegean.corpus import Corpus, Document
from aegean.errors import InputError
from aegean.script import Script, get_script
from aegean.sources import DEFAULT_SCRIPT

Text = str | Document

MOST_WORDS = 2_000
MOST_CHARACTERS = 50_000


def translate(text: Text, **options: Any) -> ExploratoryResult:
    """A translation into English."""
    return run(prompts.TRANSLATE, text, **options)


def gloss(text: Text, **options: Any) -> ExploratoryResult:
    """An explanation of each word in its context."""
    return run(prompts.GLOSS, text, **options)


def ask(question: str, text: Text | None = None, **options: Any) -> ExploratoryResult:
    """An answer about a text, or about the words and tablets that the question names."""
    return run(prompts.ASK, text, question, **options)


def hypotheses(text: Text, *, script: str = "lineara", **options: Any) -> ExploratoryResult:
    """Conjectures about an undeciphered text, each with what would refute it."""
    return run(prompts.HYPOTHESES, text, script=script, **options)


class Subject(NamedTuple):
    """What the user has given, and wants done with it."""

    task: prompts.Task
    script: Script
    passage: Document | None
    question: str

    @property
    def text(self) -> str:
        return as_text(self.passage).strip() if self.passage else ""

    @property
    def material(self) -> str:
        """All that a reply may quote apart from the facts."""
        tokens = self.passage.tokens if self.passage else ()
        name = self.passage.id if self.passage else ""
        return "\n".join([name, self.text, *(token.form for token in tokens), self.question])

    def ground(self, corpus: Corpus | str | None = None) -> Grounding:
        return gather(self.script, self.passage, self.question, corpus)


def run(
    task: prompts.Task,
    text: Text | None,
    question: str = "",
    *,
    script: str = DEFAULT_SCRIPT,
    grounding: bool = True,
    corpus: Corpus | str | None = None,
    client: Client | None = None,
    **connection: Any,
) -> ExploratoryResult:
    """`script` is that of a plain text, and `corpus` where a tablet's parallels are sought.

    Name the model with a `client`, or with the arguments of `connect`.
    """
    client = chosen_client(client, connection)
    given = subject(task, text, question, script)
    return answer(given, given.ground(corpus) if grounding else Grounding(), client)


def chosen_client(client: Client | None, connection: dict[str, Any]) -> Client:
    if client and connection:
        raise InputError(f"give a client or {', '.join(connection)}, not both")
    return client or connect(**connection)


def subject(task: prompts.Task, text: Text | None, question: str, script_id: str) -> Subject:
    if task is prompts.ASK and not question.strip():
        raise InputError("the question is empty")
    if not isinstance(text, str | Document | None):
        raise InputError("give a text or one document; corpus.get(id) picks one from a corpus")
    script = get_script((isinstance(text, Document) and text.script) or script_id)
    written = as_text(text) if isinstance(text, Document) else text or ""
    too_long = InputError(f"the text is too long to send: give up to {MOST_WORDS:,} words")
    if len(written) + len(question) > MOST_CHARACTERS:
        raise too_long
    if isinstance(text, str):
        text = Document("text", tuple(script.tokenize(text)), text, script.id)
    if text and len(text.words) > MOST_WORDS:
        raise too_long
    if text and not any(token.kind in ("word", "logogram") for token in text.tokens):
        raise InputError(f"the text has no word of {script.name}; name its script with --script")
    return Subject(task, script, text, question)


def prompt_for(given: Subject, grounding: Grounding) -> prompts.Prompt:
    return prompts.build(given.task, given.script.name, given.text, given.question, grounding.facts)


def answer(given: Subject, grounding: Grounding, client: Client) -> ExploratoryResult:
    prompt = prompt_for(given, grounding)
    reply, cached = client.complete(prompt)
    flags = audit.unsupported_facts(reply.text, grounding.facts)
    flags += audit.unsupported_mentions(reply.text, given.script, given.material, grounding.facts)
    return ExploratoryResult(
        reply.text,
        given.task.topic,
        tuple(grounding.facts),
        provider=client.provider,
        model=client.model,
        prompt=prompt,
        flags=tuple(flags),
        notes=tuple(grounding.notes),
        truncated=reply.truncated,
        received=reply.received,
        cached=cached,
    )
