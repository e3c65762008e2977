"""Each kind of input reaches the scene, and losing it strands nothing."""

import json

import pytest

from browser.drivers import DESKTOP


def trace(gallery):
    return json.loads(gallery.run("() => player.scene.trace()"))["events"]


@pytest.mark.parametrize("device", ["touch", "mouse", "pen"])
def test_a_flick_lands_in_the_corner_that_it_aims_at(gallery, device):
    gallery.open("pip")
    gallery.flick((320, 734), (250, 560), device)
    gallery.settle()
    assert gallery.rest == "topLeading"
    events = trace(gallery)
    assert [event["time"] - events[0]["time"] for event in events] == pytest.approx(
        [0, 0.02, 0.04, 0.06, 0.08, 0.08], abs=0.001
    )
    assert not any("force" in event for event in events), "none of these has a sensor"


def test_a_catch_holds_it_where_it_was_shown(gallery):
    gallery.open("pip")
    gallery.flick((320, 734), (320, 640))
    gallery.wait(0.06)
    caught = gallery.box(".video").center
    assert 150 < caught[1] < 620
    # A real touch is older than the frame on the screen.
    gallery.time -= 12
    gallery.down(caught)
    gallery.wait(1)
    assert gallery.box(".video").center == pytest.approx(caught, abs=0.5)
    assert gallery.rest is None


def test_a_pen_presses_by_force_and_not_by_time(gallery):
    gallery.open("force-button")
    gallery.down((195, 422), device="pen", pressure=0.1)
    gallery.wait(1)
    assert "armed" not in gallery.events
    gallery.step((195, 423), pressure=0.8)
    gallery.wait(0.02)
    assert "armed" in gallery.events


def test_a_mouse_gets_a_second_finger(gallery):
    gallery.open("rotation")
    gallery.drag((355, 422), (222, 580), "mouse")
    gallery.up()
    gallery.settle()
    assert gallery.text(".readout") == "90°"

    gallery.open("photo")
    gallery.driver.key("Enter")
    gallery.settle()
    gallery.down((245, 422), device="mouse", shift=True)
    gallery.move((295, 422), over=0.4)
    gallery.wait(0.2)
    assert gallery.box(".crop").width == pytest.approx(780, abs=10)


def test_a_trackpad_pinches_the_photo(gallery):
    gallery.open("photo")
    gallery.driver.key("Enter")
    gallery.settle()
    for _ in range(3):
        gallery.wheel((195, 422), (0, -20), control=True)
    gallery.settle()
    assert gallery.box(".crop").width > 1.5 * 390


def test_a_wheel_scrolls_the_scene_only_where_that_means_something(gallery):
    def is_taken(scene, at, by):
        gallery.open(scene)
        gallery.run("() => addEventListener('wheel', (e) => { window.taken = e.defaultPrevented }, { once: true })")
        gallery.wheel(at, by)
        gallery.settle()
        return gallery.run("() => taken")

    assert is_taken("scroll", (195, 400), (0, 120))
    assert -gallery.box(".list").top == pytest.approx(120, abs=11)
    assert is_taken("pager", (195, 400), (260, 0))
    assert gallery.rest == "3"
    assert not is_taken("pager", (195, 400), (0, -120))
    assert not is_taken("drawer", (195, 200), (0, -120))
    assert not is_taken("calculator", (195, 600), (0, -120))


def test_keys_work_the_scene_and_the_page(gallery):
    gallery.open("pip")
    for key in ["ArrowUp", "ArrowLeft"]:
        gallery.driver.key(key)
    gallery.settle()
    assert gallery.rest == "topLeading"

    gallery.driver.key("Tab")
    gallery.driver.key("ArrowDown")
    gallery.settle()
    assert gallery.run("() => document.activeElement.name") == "intent"
    assert gallery.rest == "topLeading", "a control keeps its own arrows"

    gallery.driver.key("]")
    gallery.until("[data-stage=card]")


def test_every_scene_answers_the_first_keys_that_it_lists(gallery):
    # One script, so that no scene has to be painted.
    answers = gallery.run("""() => {
        const names = { "←": "ArrowLeft", "→": "ArrowRight", "↑": "ArrowUp", "↓": "ArrowDown", Space: " " };
        const answer = ({ textContent: label }) => {
            const before = JSON.stringify(player.screen.frame);
            document.body.dispatchEvent(new KeyboardEvent("keydown", { key: names[label] ?? label, bubbles: true }));
            manualClock.advanceTo(performance.now() + 50);
            return JSON.stringify(player.screen.frame) !== before;
        };
        return [...document.querySelectorAll("nav a")].flatMap(({ hash }) => {
            history.replaceState(null, "", hash);
            dispatchEvent(new HashChangeEvent("hashchange"));
            const keys = [...document.querySelectorAll("#keys dt:first-child kbd")];
            return document.querySelector("[data-stage]") ? [[hash, keys.some(answer)]] : [];
        });
    }""")
    assert len(answers) >= 24
    assert [scene for scene, answered in answers if not answered] == []


def hide_tab(gallery):
    gallery.run("() => document.dispatchEvent(new Event('visibilitychange'))")


def leave_window(gallery):
    gallery.run("() => dispatchEvent(new Event('blur'))")


def cancel_pointer(gallery):
    gallery.up("cancel")


def lose_capture(gallery):
    gallery.run("() => player.screen.element.dispatchEvent(new PointerEvent('lostpointercapture', { pointerId }))")


def resize_window(gallery):
    for size in [(1000, 700), DESKTOP]:
        gallery.run("() => { window.resized = new Promise((done) => addEventListener('resize', () => done())) }")
        gallery.driver.resize(*size)
        gallery.run("() => resized")
    gallery.measure()


@pytest.mark.parametrize("mishap", [hide_tab, leave_window, cancel_pointer, lose_capture, resize_window])
def test_a_mishap_in_mid_drag_strands_nothing(gallery, mishap):
    gallery.open("pip")
    gallery.run("() => addEventListener('pointerdown', (e) => { window.pointerId = e.pointerId }, { once: true })")
    gallery.drag((320, 734), (280, 600))
    assert gallery.rest is None
    mishap(gallery)
    gallery.settle()
    assert gallery.rest == "bottomTrailing"
    gallery.up()
    gallery.flick((320, 734), (320, 620))
    gallery.settle()
    assert gallery.rest == "topTrailing"


def test_the_stage_can_change_size_under_a_finger(gallery):
    gallery.open("pip")
    gallery.drag((320, 734), (300, 600))
    gallery.click("#shortScreen")
    gallery.up("cancel")
    gallery.settle()
    assert gallery.box(".video").center == pytest.approx((320, 700 - 110), abs=0.5)
