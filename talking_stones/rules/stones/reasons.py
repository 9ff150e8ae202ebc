"""Every way in which Talking Stones refuses."""

from talking_stones.rules.refusal import N_, Reason


class Why(Reason):
    NOT_NOW = N_("That cannot be done at this point of the game.")
    NO_SUCH_PLAYER = N_("There is no such player at the table.")
    NO_CARDS = N_("The deck has no card to play with.")
    SECONDS = N_("The hourglass holds from {least} to {most} seconds.")
    NO_SUCH_CARD = N_("There is no card {number} in this game.")
    CARD_USED = N_("Card {number} has been played already.")
    NO_SUCH_ROLL = N_("A die shows 1 to 6.")
    SAND_IS_STILL = N_("The sand is not running.")
    TIME_BACKWARDS = N_("Time cannot run backwards.")
    NOTHING_SHAPED = N_("Shape something first.")
    OWN_MOTIF = N_("The Stone Master cannot be the guesser.")
    NO_STONE = N_("You need a stone to pass.")
    TURN_BEGUN = N_("A turn can only be passed before the first touch.")
    NO_SAND_LEFT = N_("The sand has run out.")
    CARD_FINISHED = N_("All six motifs have been played.")
    DECIDED = N_("The game has been won.")
    STOP_AFTER_SUCCESS = N_("You may only stop for free after a right guess.")
    NO_FOUL = N_("No foul has been called.")
    NO_SUCH_POINT = N_("There is no such point to correct.")
    BETWEEN_TURNS = N_("That has to wait until this turn is over.")
    TOO_MANY_GUESTS = N_("At most {most} people can take part in one game.")
    LAST_ROUND = N_("This is the last round already.")
    TEAMS = N_("There are from 2 to {teams} teams, each of 1 to {most} people.")
    NO_DRAWINGS = N_("The computer needs six motifs that it has not laid yet.")
    COMPUTERS_TURN = N_("The computer is the Stone Master.")
    TOO_LATE = N_("That guess was for another motif.")
    SAID_ALREADY = N_("That has been guessed already.")
    NOT_BEGUN = N_("A turn can be given up once the sand has begun to run.")
