"""Plays scripted fingers into the gallery, frame by frame, and saves an animated WebP: film.py FILE."""

import io
import sys
from pathlib import Path

from PIL import Image, ImageDraw

from browser.drivers import Chromium, Point
from browser.gallery import Gallery

FRAME_MS = 40
FRAME_COUNT = 135
# In pixels.
SCREEN = (195, 422)
CORNER, BEZEL, GAP = 26, 5, 16
LARGEST_FILE = 1_500_000


class Take(Gallery):
    """A gallery that photographs its stage as time passes."""

    def __init__(self, browser: Chromium) -> None:
        super().__init__(browser)
        self._page = browser.page
        self._start = 0.0
        self.pictures: list[Image.Image] = []

    def begin(self, scene: str) -> None:
        self.open(scene)
        self._start, self.pictures = self.time, []

    def end(self) -> list[Image.Image]:
        self.wait((FRAME_COUNT - len(self.pictures)) * FRAME_MS / 1000)
        return self.pictures[:FRAME_COUNT]

    def wait(self, duration: float) -> None:
        end = self.time + duration * 1000
        while (due := self._start + len(self.pictures) * FRAME_MS) <= end:
            super().wait((due - self.time) / 1000)
            stage = self.run("() => player.screen.element.getBoundingClientRect().toJSON()")
            shot = Image.open(io.BytesIO(self._page.screenshot(clip=stage, type="jpeg", quality=95)))
            self.pictures.append(shot.resize(SCREEN, Image.Resampling.LANCZOS))
        super().wait((end - self.time) / 1000)

    def press(self, at: Point) -> None:
        self.down(at)
        self.wait(0.12)

    def carry(self, to: Point, over: float) -> None:
        """Starts and stops gently."""
        self.move(to, over=over, steps=round(over * 60), pace=lambda share: share**2 * (3 - 2 * share))

    def throw(self, to: Point, then_wait: float, over: float = 0.16) -> None:
        """Gathers speed, and lets go."""
        self.move(to, over=over, steps=round(over * 60), pace=lambda share: share**2)
        self.up()
        self.wait(then_wait)


# Each ends as it began, so that the film loops.


def pip(take: Take) -> None:
    take.press((320, 734))
    take.throw((270, 590), 0.9)
    take.press((70, 110))
    take.throw((74, 190), 0.1)
    x, y = take.box(".video").center
    take.down((x, y))
    take.wait(0.45)
    take.carry((170, 560), 0.6)
    take.throw((240, 440), 1.0)
    take.press((320, 110))
    take.throw((320, 240), 0)


def sheet(take: Take) -> None:
    take.wait(0.4)
    take.press((200, 720))
    take.carry((210, 200), 1.0)
    take.wait(0.15)
    take.carry((200, 640), 0.8)
    take.throw((205, 570), 1.0)
    take.press((200, 140))
    scrolled = take.frame["scroll"]
    take.carry((200, 140 + scrolled + 300), 0.9)
    take.wait(0.1)
    take.up()


def stack(take: Take) -> None:
    take.wait(0.5)
    take.press((200, 310))
    take.carry((110, 325), 0.5)
    take.carry((240, 315), 0.5)
    take.throw((340, 300), 0.35)
    take.press((210, 540))
    take.throw((70, 520), 1.0, over=0.25)
    for _ in range(2):
        take.click("[name=undo]")
        take.wait(0.5)


def rounded(size: tuple[int, int], radius: int) -> Image.Image:
    """A mask with smooth corners."""
    large = Image.new("L", (size[0] * 4, size[1] * 4))
    ImageDraw.Draw(large).rounded_rectangle((0, 0, large.width - 1, large.height - 1), radius * 4, fill=255)
    return large.resize(size, Image.Resampling.LANCZOS)


def side_by_side(screens: tuple[Image.Image, ...]) -> Image.Image:
    """The screens in their phones, on a clear ground that suits a light page and a dark one."""
    phone = (SCREEN[0] + 2 * BEZEL, SCREEN[1] + 2 * BEZEL)
    picture = Image.new("RGBA", (len(screens) * (phone[0] + GAP) - GAP, phone[1]), "#2a2a3200")
    for index, screen in enumerate(screens):
        left = index * (phone[0] + GAP)
        picture.paste("#2a2a32", (left, 0), rounded(phone, CORNER + BEZEL))
        picture.paste(screen, (left + BEZEL, BEZEL), rounded(SCREEN, CORNER))
    return picture


def main() -> None:
    browser = Chromium()
    take = Take(browser)
    take.load()
    take.stop_clock()
    # The flash for a haptic runs on the real clock, which would make it flicker.
    browser.page.add_style_tag(content=".haptic { display: none }")
    reels = []
    for script in (pip, sheet, stack):
        take.begin(script.__name__)
        script(take)
        reels.append(take.end())
    browser.close()

    first, *rest = [side_by_side(screens) for screens in zip(*reels, strict=True)]
    film = io.BytesIO()
    first.save(film, "WEBP", save_all=True, append_images=rest, duration=FRAME_MS, quality=68, method=5, kmax=0)
    if film.tell() > LARGEST_FILE:
        sys.exit(f"The film is {film.tell():,} bytes, over the limit of {LARGEST_FILE:,}. Shorten it.")
    file = Path(sys.argv[1])
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(film.getvalue())
    print(f"Wrote {file}, {film.tell():,} bytes")


if __name__ == "__main__":
    main()
