"""The record of a roll made at the table."""

from msgspec import Struct, structs


class Throw(Struct, omit_defaults=True):
    purpose: str
    subject: str
    dice: str
    total: int
    dc: int | None = None
    span: tuple[int, int] | None = None
    """The least and the most that the dice can give, where that is known."""
    id: str = ""
    faces: list[int] = []
    supplied: bool = False
    """Rolled by a player, or overruled."""
    number: int = 0
    """What the journal calls it."""

    def blank(self) -> "Throw":
        """The question without the answer."""
        return structs.replace(self, total=0, faces=[])

    @property
    def title(self) -> str:
        return f"{self.purpose} ({self.subject})" if self.subject else self.purpose

    def __str__(self) -> str:
        faces = "(given)" if self.supplied else f"[{', '.join(map(str, self.faces))}]"
        against = "" if self.dc is None else f" against {self.dc}"
        return f"#{self.number} {self.title}: {self.dice} {faces} = {self.total}{against}"
