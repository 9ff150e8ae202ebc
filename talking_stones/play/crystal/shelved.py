"""A story in the gallery, whose words can still be corrected."""

from dataclasses import dataclass, replace

from talking_stones.play.crystal.moment import Moment
from talking_stones.rules.crystal import GiveTitle, Phase, Rewrite
from talking_stones.rules.refusal import Refusal
from talking_stones.storage.crystal import STORY, STORY_FILE, Story
from talking_stones.storage.documents import damaged
from talking_stones.storage.gallery import GalleryFolder
from talking_stones.storage.occasion import Occasion


@dataclass
class ShelvedStory:
    """A session for a game that is over. `do` is the only way to change it."""

    gallery: GalleryFolder
    occasion: Occasion
    now: Moment

    @classmethod
    def read(cls, gallery: GalleryFolder) -> "ShelvedStory":
        """Raises `Problem`."""
        story = gallery.read(STORY_FILE, STORY)
        try:
            return cls(gallery, gallery.occasion(), Moment.revive(story.setup, story.progress))
        except (Refusal, ValueError) as error:
            raise damaged(gallery.folder / STORY_FILE) from error

    @property
    def may_be_corrected(self) -> bool:
        """An unfinished story belongs to its saved game, and is corrected only from there."""
        return self.now.state.phase is Phase.OVER

    def do(self, request: Rewrite | GiveTitle) -> None:
        """Raises `Refusal`."""
        self.now = self.now.after(request)
        self.write()

    def write(self) -> None:
        self.gallery.introduce(replace(self.occasion, title=self.now.state.title))
        self.gallery.write(STORY_FILE, STORY, Story(self.now.state.setup, self.now.progress))
