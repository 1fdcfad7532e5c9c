"""The page's routes for hints, reviews and practice."""

from fastapi import APIRouter

from dreamwalk.server.visit import PREFIX

router = APIRouter(prefix=PREFIX)
