"""The figures of Five of a Kind's guide."""

from guides.figures import Guide
from threedice.dice import FACES
from threedice.games.five import DICE

GUIDE = Guide(lambda odds: {"best": DICE * max(FACES)})
