"""The same names as `godot`, under the module that godot-python scripts import them from."""

from . import __dir__ as __dir__
from . import __getattr__ as __getattr__
