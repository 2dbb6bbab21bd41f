"""A match against someone who lives on a map, in the campaign or on an Expedition."""

from game.play.campaign.atlas import Place
from game.play.campaign.content import Voice, campaign_content
from game.play.campaign.voices import lines_due
from game.play.match import Match
from game.rules.cards import Realm
from game.ui.scene import Context
from game.ui.scenes.campaign.presence import LINE_SECONDS, BossEntranceScene, BossFallScene, speech
from game.ui.scenes.match import MatchScene
from game.ui.scenes.mode import Mode
from game.ui.theme import look_of


class Encounter(Mode[MatchScene]):
    """A boss brings its own table and music. It enters, speaks and falls."""

    realm: Realm

    def __init__(self, app: Context, match: Match, place: Place, realm: Realm) -> None:
        super().__init__(app, match)
        self.place, self.realm = place, realm
        self._voice = Voice()
        if is_boss := place.kind == "boss":
            self.table, self.music = look_of(realm).boss_table, look_of(realm).boss_music
            self._voice = campaign_content().story.voices.get(realm, Voice())
        self._said = set(self._lines_due())  # a resumed fight does not say them again
        self._quiet_from = 0.0
        is_staged = is_boss and app.settings.speed != "instant"
        self._is_to_enter, self._is_to_fall = is_staged and not match.moves, is_staged

    def _lines_due(self) -> list[str]:
        return lines_due(self._voice, self.match.start, self.match.state, 1 - min(self.match.people, default=0))

    def update(self, seconds: float) -> None:
        stage = self.scene.stage
        if self._is_to_enter:
            self._is_to_enter = False
            self.app.scenes.push(BossEntranceScene(self.app, self.place, self.realm, self._voice.entrance))
        elif self.scene.table.director.idle and stage.clock >= self._quiet_from:
            for line in [each for each in self._lines_due() if each not in self._said][:1]:
                self._said.add(line)
                self._quiet_from = stage.clock + LINE_SECONDS
                stage.show(LINE_SECONDS, speech(line, stage.zones.far.hero), to_be_read=True)

    def show_the_fall(self, *, shard: bool) -> bool:
        """After a win. Whether there was still a fall to show, before the ending."""
        if not self._is_to_fall:
            return False
        self._is_to_fall = False
        self.app.scenes.push(BossFallScene(self.app, self.place, self.realm, shard=shard))
        return True
