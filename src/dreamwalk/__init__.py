"""Dreamwalk: play, learn and study Onirim. An unofficial version of Shadi Torbey's card game."""

from dreamwalk.errors import DreamwalkError
from dreamwalk.events import Event
from dreamwalk.game import Game
from dreamwalk.moves import Move
from dreamwalk.view import View

__all__ = ["DreamwalkError", "Event", "Game", "Move", "View"]
