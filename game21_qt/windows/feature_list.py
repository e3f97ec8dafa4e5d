"""The features that the main window is made of."""

from game21_qt.features.chart.feature import ChartFeature
from game21_qt.features.coach.feature import CoachFeature
from game21_qt.features.counting.feature import CountingFeature
from game21_qt.features.course.feature import CourseFeature
from game21_qt.features.daily.feature import DailyFeature
from game21_qt.features.drills.feature import DrillsFeature
from game21_qt.features.editor.feature import EditorFeature
from game21_qt.features.help.feature import HelpFeature
from game21_qt.features.history.feature import HistoryFeature
from game21_qt.features.lobby.feature import LobbyFeature
from game21_qt.features.match.feature import MatchFeature
from game21_qt.features.play.feature import PlayFeature
from game21_qt.features.preferences.feature import PreferencesFeature
from game21_qt.features.progress.feature import ProgressFeature
from game21_qt.features.puzzles.feature import PuzzlesFeature
from game21_qt.features.review.feature import ReviewFeature
from game21_qt.features.salvage.feature import SalvageFeature
from game21_qt.features.screen_reader.feature import ScreenReaderFeature
from game21_qt.features.simulator.feature import SimulatorFeature
from game21_qt.features.tips.feature import TipsFeature
from game21_qt.games.feature import GamesFeature

# Their order is the order of their items in the menus, bars and tabs.
FEATURES = (
    PlayFeature,
    MatchFeature,
    CoachFeature,
    ChartFeature,
    LobbyFeature,
    GamesFeature,
    CourseFeature,
    DailyFeature,
    PuzzlesFeature,
    DrillsFeature,
    CountingFeature,
    ProgressFeature,
    SimulatorFeature,
    ReviewFeature,
    HistoryFeature,
    EditorFeature,
    PreferencesFeature,
    HelpFeature,
    ScreenReaderFeature,
    TipsFeature,
    SalvageFeature,
)
