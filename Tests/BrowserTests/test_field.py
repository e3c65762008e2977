"""The field of dots, judged by the pixels of its canvas."""

_INKED_BOX = """() => {
    const canvas = document.querySelector(".scene-field canvas");
    const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
    for (let pixel = 0; pixel < data.length / 4; pixel++) {
        if (data[4 * pixel + 3] === 0) continue;
        const [x, y] = [pixel % width, Math.floor(pixel / width)];
        [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), y];
    }
    return [left, top, right, bottom].map((pixels) => (pixels * canvas.offsetWidth) / width);
}"""


def test_field(gallery):
    gallery.open("field")
    grid = gallery.run(_INKED_BOX)
    assert grid[2] - grid[0] > 340 and grid[3] - grid[1] > 700

    gallery.down((200, 600))
    gallery.move((180, 300))
    gallery.settle()
    disc = gallery.run(_INKED_BOX)
    assert all(abs(edge - wanted) < 4 for edge, wanted in zip(disc, (30, 150, 330, 450), strict=True)), disc

    gallery.up()
    gallery.settle()
    assert gallery.run(_INKED_BOX) == grid
    assert gallery.events == ["started", "settled"] * 2
