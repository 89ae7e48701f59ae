"""A base for tests that add files."""

from loam_case import LoamCase


class FileCase(LoamCase):
    def save(self, name, contents):
        path = self.home / name
        path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        return name

    def add(self, name, contents, *options):
        """Answers the card's id."""
        return int(self.loam("add", *options, self.save(name, contents)).stdout)

    def refusal(self, name, contents, *options):
        return self.loam("add", *options, self.save(name, contents), status=1).stderr

    def send(self, card, code):
        """Evaluates code in which `file` is that card."""
        return self.eval(f"file := AgentCanvas current cardAt: {card}. {code}")

    def send_error(self, card, code):
        return self.eval_error(f"file := AgentCanvas current cardAt: {card}. {code}")
