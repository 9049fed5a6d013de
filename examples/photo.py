"""Names the things in a photograph, finds the one that you ask for, and saves the picture with its labels.

    pip install pillow timm torch transformers
    python examples/photo.py street.jpg --say "the person on the left"

The detector is downloaded from Hugging Face on the first run. whichone itself does not need it.
"""

import json
from pathlib import Path
from typing import Any

import click
from PIL import Image, ImageDraw, ImageFont, ImageOps

import whichone

DETECTOR = "facebook/detr-resnet-50"
LEAST_SCORE = 0.7
PLAIN, CHOSEN = "#1d4ed8", "#dc2626"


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
    colours = {each["id"]: CHOSEN if each["id"] in chosen else PLAIN for each in scene["objects"]}
    for each in scene["objects"]:
        x, y, width, height = each["box"]
        pen.rectangle((x, y, x + width, y + height), outline=colours[each["id"]], width=3)
    taken: list[tuple[float, float, float, float]] = []
    for each in scene["objects"]:
        text = f" {labels[each['id']]} "
        width, height = pen.textlength(text, font), font.size * 1.3
        x, y = max(min(each["box"][0], photo.width - width), 0), max(each["box"][1], 0)
        while any(
            x < right and left < x + width and y < low and top < y + height for left, top, right, low in taken
        ):
            y += height
        taken.append((x, y, x + width, y + height))
        pen.rectangle(taken[-1], fill=colours[each["id"]])
        pen.text((x, y), text, "white", font)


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
