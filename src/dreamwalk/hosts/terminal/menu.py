"""The numbered moves under the table."""

from collections import Counter
from collections.abc import Iterator

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from dreamwalk.engine.actions import Action
from dreamwalk.engine.card import NO_CARD
from dreamwalk.engine.preview.previewer import Trial
from dreamwalk.hosts.terminal import paint
from dreamwalk.hosts.terminal.choices import is_aside, is_by_card, is_extra, key_of, label_of, with_source
from dreamwalk.hosts.terminal.notes import note_on
from dreamwalk.hosts.terminal.sight import Sight

_PLAY_WIDTH = 18
_MOST_LISTED = 9  # Any more cards stand in columns, without their notes.


class Menu:
    def __init__(self, sight: Sight, choices: list[Action], width: int) -> None:
        self.sight = sight
        self.words = sight.words
        self.step = sight.state.step()
        self.numbers = {action: number for number, action in enumerate(choices, 1)}
        self.width = width

    def parts(self) -> Iterator[RenderableType]:
        yield paint.sentence(self._question(), self.words, "bold")
        answers = [action for action in self.numbers if not is_extra(action)]
        listed = [action for action in self.numbers if is_extra(action) and not is_aside(action)]
        if is_by_card(self.sight.state):
            yield self._by_card(answers)
        elif self.step.question != "options" and (len(answers) > _MOST_LISTED or not any(map(self._note, answers))):
            yield self._columns(answers)
        else:
            listed = answers + listed
        if listed:
            yield self._listed(listed)
        if asides := [self._option(action, label_of(action, self.words)) for action in filter(is_aside, self.numbers)]:
            yield paint.flow(asides, self.width)

    def _question(self) -> str:
        keys = (f"terminal.ask.{self.step.key}", f"terminal.ask.{self.step.name}", f"errors.question.{self.step.name}")
        key = next((key for key in keys if key in self.words), "terminal.choose")
        question = self.words.say(key, drawn=self.sight.view["drawn"], count=self.sight.state.owed)
        return question[:1].upper() + question[1:]

    def _number(self, action: Action) -> Text:
        return Text(f"{self.numbers[action]:>2} ", "bold yellow")

    def _note(self, action: Action) -> str:
        facts = self.sight.facts
        note = note_on(action, self.step.name, facts["moves"].get(action.text, {}), self.words)
        keys = [f"table.notes.{name}" for name in facts["notes"].get(action.card.name, ())]
        on_card = [self.words.say(key) for key in keys if key in self.words and self.step.question == "arrange"]
        return note or ("" if is_by_card(self.sight.state) and action.verb == "discard" else "; ".join(on_card))

    def _option(self, action: Action, label: str) -> Text:
        note = self._note(action)
        return Text.assemble(self._number(action), label, (f" ({note})" if note else "", "dim"))

    def _by_card(self, actions: list[Action]) -> Table:
        grid = Table.grid(padding=(0, 1, 0, 0))
        grid.add_column(overflow="fold")
        grid.add_column(min_width=_PLAY_WIDTH, overflow="fold")  # Discards stay on the right if nothing can be played.
        grid.add_column(overflow="fold")
        last_source = ""
        for (source, card), copies in self._cards_to_use():
            keep: list[Text] = []
            discard: list[Text] = []
            for action in (each for each in actions if (each.source, each.card.name) == (source, card)):
                key = key_of(action, self.words, "verb.")
                option = self._option(action, self.words.say(key) if key else action.verb)
                (discard if action.verb == "discard" else keep).append(option)
            if source != last_source:
                grid.add_row(Text(f" {self.sight.label(source)}:", "dim"))
            last_source = source
            grid.add_row(
                Text.assemble(" ", paint.card(card, self.words, copies)),
                paint.flow(keep, self.width // 3, gap=" "),
                *discard,
            )
        return grid

    def _cards_to_use(self) -> list[tuple[tuple[str, str], int]]:
        """Each with its source and its copies. A card that has no move is still in the hand."""
        if self.step.question != "turn":
            return list(Counter(("", card) for card in self.sight.view["looking"]).items())
        held = sorted(self.sight.facts["hand"], key=lambda each: each["source"] or "")
        return list(Counter((each["source"] or "", each["card"]) for each in held).items())

    def name_of(self, action: Action) -> Text:
        """Where the question gives the verb, a card's name is the whole answer."""
        if self.step.question == "options" or is_extra(action) or action.card is NO_CARD or action.other is not NO_CARD:
            return paint.sentence(label_of(action, self.words), self.words)
        card = paint.card(action.card.name, self.words, self._copies(action))
        return Text.assemble(card, with_source("", action, self.words))

    def _copies(self, action: Action) -> int:
        """In the pile that the move takes its card from, if that lies face up."""
        if self.step.is_chance:
            return 1
        moved = Trial.of(self.sight.state, action).noted("card")
        pile = next((self.sight.view.get(entry.source) for entry in moved if entry.card is action.card), None)
        return pile.count(action.card.name) if isinstance(pile, list) else 1

    def _columns(self, actions: list[Action]) -> Text:
        items = [Text.assemble(self._number(action), self.name_of(action)) for action in actions]
        widest = max(item.cell_len for item in items)
        for item in items:
            item.pad_right(widest - item.cell_len)
        return paint.flow(items, self.width, gap=" ")

    def _listed(self, actions: list[Action]) -> Table:
        grid = Table.grid()
        grid.add_column(no_wrap=True)
        grid.add_column(overflow="fold")
        grid.add_column(overflow="fold")
        for action in actions:
            grid.add_row(self._number(action), self.name_of(action) + "  ", Text(self._note(action), "dim"))
        return grid
