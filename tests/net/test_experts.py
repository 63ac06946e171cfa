from client.net.api import PHRASES
from tests.net.wired import Wired


def test_what_an_expert_says_reaches_the_chat(monkeypatch):
    def remark(_, prompt, answer, look):
        return "join me" if prompt.why == "launch" and prompt.player == look().seat else ""

    monkeypatch.setattr("engine.bots.expert.bot.ExpertBot.remark", remark)
    wired = Wired(fast=True)
    ann = wired.join("Ann")
    ann.sit("green")
    wired.start_at()
    while not (spoken := [line for line in ann.chat if line.seat == "red"]):
        assert not ann.question
        wired.step()
    assert [(line.name, line.text) for line in spoken] == [("Red", PHRASES["join me"])]
