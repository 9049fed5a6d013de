"""Names the things in a photograph, finds the one that you ask for, and saves the picture with its labels.

    pip install pillow timm transformers
    python examples/photo.py street.jpg --say "the person on the left"

The detector is downloaded from Hugging Face on the first run. whichone itself does not need it.
"""

import json
from itertools import cycle
from pathlib import Path
from typing import Any

import click
from PIL import Image, ImageDraw, ImageFont, ImageOps

import whichone

Spot = tuple[float, float, float, float]

DETECTOR = "facebook/detr-resnet-50"
LEAST_SCORE = 0.7
COLOURS = ("#1d4ed8", "#15803d", "#7e22ce", "#a16207", "#0e7490", "#be185d", "#334155")
CHOSEN = "#dc2626"


def detect(photo: Image.Image) -> Any:
    from transformers import pipeline

    return pipeline("object-detection", model=DETECTOR)(photo, threshold=LEAST_SCORE)


def find(scene: dict[str, Any], text: str) -> list[str | int]:
    """Asks until it knows what is meant."""
    reply = whichone.resolve(**scene, text=text)
    while reply.question:
        reply = whichone.resolve(**scene, text=input(f"{reply.question.text} "), dialogue=reply.dialogue)
    return reply.referents


def draw(photo: Image.Image, scene: dict[str, Any], labels: dict[Any, str], chosen: list[str | int]) -> None:
    pen, font = ImageDraw.Draw(photo), ImageFont.load_default(max(photo.size) // 50)
    tags: list[tuple[Spot, str, str]] = []
    for each, own_colour in zip(scene["objects"], cycle(COLOURS)):
        x, y, width, height = each["box"]
        colour, thickness = (CHOSEN, 8) if each["id"] in chosen else (own_colour, 3)
        pen.rectangle((x, y, x + width, y + height), outline=colour, width=thickness)
        text = f" {labels[each['id']]} "
        size = pen.textlength(text, font), font.size * 1.3
        tags.append((free_spot(x, y, size, photo.width, [tag[0] for tag in tags]), text, colour))
    for spot, text, colour in tags:
        pen.rectangle(spot, fill=colour)
        pen.text(spot[:2], text, "white", font)


def free_spot(x: float, y: float, size: tuple[float, float], room: int, taken: list[Spot]) -> Spot:
    """Just above a box's corner, or else as little below that as the other labels allow."""
    width, height = size
    x, y = max(min(x, room - width), 0), max(y - height, 0)
    while any(
        x < right and left < x + width and y < low and top < y + height for left, top, right, low in taken
    ):
        y += 1
    return x, y, x + width, y + height


@click.command(help=__doc__.splitlines()[0])
@click.argument("path", type=click.Path(exists=True, path_type=Path))
@click.option("--say", help="Which thing you mean. Asked for when left out.")
@click.option("--language", default="en")
@click.option(
    "--detections", type=click.Path(path_type=Path), help="Keeps the detector's output for next time."
)
@click.option("--output", default="labelled.png", show_default=True)
def main(path: Path, say: str | None, language: str, detections: Path | None, output: str) -> None:
    photo = ImageOps.exif_transpose(Image.open(path)).convert("RGB")
    found = json.loads(detections.read_text()) if detections and detections.exists() else detect(photo)
    if detections and not detections.exists():
        detections.write_text(json.dumps(found, indent=1) + "\n")
    if not found:
        raise click.ClickException("The detector found nothing.")
    scene = whichone.read_scene(found, "huggingface") | {"language": language}

    named = whichone.label(**scene, twins="number").labels
    labels = {identifier: label.text for label in named for identifier in label.ids}
    for identifier, text in labels.items():
        print(f"{identifier}: {text}")
    chosen = find(scene, say or input("Which one? "))
    print("Found:", ", ".join(labels[identifier] for identifier in chosen) or "nothing")

    draw(photo, scene, labels, chosen)
    photo.save(output)
    print("Saved", output)


if __name__ == "__main__":
    main()
