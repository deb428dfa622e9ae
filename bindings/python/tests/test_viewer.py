import json
import re
from html.parser import HTMLParser

import pytest
from conftest import EXAMPLES, command

import carom


def recorded(page):
    return json.loads(re.search(r'id="recording">(.*?)</script>', page)[1])


def page_in(cell):
    tags = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append((tag, dict(attributes)))
    parser.feed(cell)
    [(tag, attributes)] = tags
    assert (tag, attributes["sandbox"]) == ("iframe", "allow-scripts")
    return attributes["srcdoc"]


@pytest.mark.parametrize(("name", "starts"), [("gate", None), ("table-tennis", EXAMPLES / "shots.csv")])
def test_a_notebook_shows_what_the_command_records(name, starts):
    path = EXAMPLES / f"{name}.toml"
    shown = recorded(page_in(carom.Scene.load(path).run(starts)._repr_html_()))
    printed = recorded(command("view", path, "--out", "-", *(["--starts", starts] if starts else [])))
    assert shown | {"title": name} == printed


def test_a_run_in_place_replays_as_it_was_captured(pile, tmp_path):
    pile.add(carom.Shape.sphere(0.1), name='"></iframe></script>', position=(3, 1, 0))
    twin, recording = pile.copy(), carom.Recording("a world")
    recording.capture(twin)
    for _ in range(30):
        twin.step()
        recording.capture(twin)
    pile.run(0.5).view().save(tmp_path / "run.html")
    assert (tmp_path / "run.html").read_bytes().decode() == page_in(recording._repr_html_())


def test_a_cell_shows_the_first_shots_and_a_view_those_that_are_picked(table_tennis):
    run = table_tennis.run(parameters={"wind.z": range(60)}, tables="final")
    assert len(recorded(page_in(run._repr_html_()))["shots"]) == 50
    assert [shot["name"] for shot in recorded(run.view([59, 3]).html())["shots"]] == ["59", "3"]


def test_a_fit_shows_its_tracks(table_tennis):
    fitted = carom.fit(table_tennis, EXAMPLES / "tracks.csv")
    shown = recorded(fitted.view().html())
    assert [track["shot"] for track in shown["tracks"]] == [shot["name"] for shot in shown["shots"]]
    assert [len(track["samples"]) for track in shown["tracks"]] == fitted.table["samples"].tolist()
