"""What the real window says of insurance among several seats, and of split aces."""


def test_a_lost_insurance_bet_is_in_the_result_of_several_seats(sit):
    player = sit("10 10 A 10 9 7", "vegas-strip", ["Ann", "Bob"])
    player.click("NewHand", "Insure", "Decline", "Stand", "Stand")
    assert player.scene.notice.notice.detail == "Ann:\xa0+2.50\xa0with\xa0insurance"


def test_split_aces_say_why_the_turn_is_over(sit):
    player, spoken = sit("A 9 A 9 9C 2", "vegas-strip"), []
    player.view.announced.connect(spoken.append)
    player.click("NewHand", "Split")
    assert player.label("promptLabel") == "A split ace gets only one card"
    assert "You: 9 of Clubs, Soft 20. A split ace gets only one card" in spoken
    assert player.scene.notice.notice.detail == "Even  ·  A split ace gets only one card"


def test_the_next_player_is_told_why_the_turn_has_passed(sit):
    player = sit("A 4 9 A 5 9 5 6 2", "vegas-strip", ["Ann", "Bob"])
    player.click("NewHand", "Split")
    assert player.scene.notice.notice[:2] == ("Bob to play", "A split ace gets only one card (Ann)")
    player.click("Hit")
    assert player.notice is None
