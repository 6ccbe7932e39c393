"""Handwritten digits that nobody wrote: the common ways to form each, by an unsteady hand."""

import cv2
import numpy as np

# A point is two figures, x then y, on a 0-9 square. A curve runs smoothly through its points,
# "," starts another at a corner and "/" lifts the pen.
FORMS = {
    1: [
        "50 55 59",
        "50 44 49",
        "32 50, 55 59",
        "14 42 60, 65 69",
        "16 43 60, 65 79",
        "32 50, 55 59 / 29 59 89",
        "23 50, 55 59 / 19 59 88",
        "41 50, 55 59 / 39 79",
        "06 43 70, 65 59",
        "07 34 60, 64 69",
        "05 33 60, 55 49",
        "18 44 60, 75 89",
    ],
    2: [
        "12 30 60 72 55 19, 49 89",
        "12 40 72 56 29 08 26 58 89",
        "21 50 73 67 39 17 36 67 89",
        "11 40 71, 45 19, 59 88",
        "23 11 40 71 64 27 19, 48 89",
        "21 50 62 36 18 39 88",
        "12 40 72 46 09, 37 69 88",
        "32 50 71 55 28 08 17 48 79",
        "22 40 61 54 18, 48 97",
    ],
    3: [
        "11 40 71 63 34, 65 87 59 18",
        "10 40 80, 34, 64 86 68 39 18",
        "21 50 72 44, 75 77 49 29",
        "12 30 61 53 24, 54 86 78 49 17",
        "20 60 72 44 34 65 77 59 19",
        "31 60 71 43, 65 67 39 08",
        "20 50 61 34, 66 58 19",
    ],
    4: [
        "60 33 06, 46 96 / 60 65 69",
        "20 13 05, 45 95 / 71 75 79",
        "10 13 25 55 74 / 70 75 79",
        "40 23 06, 46 96 / 53 56 59",
        "69 65 60, 33 06, 46 95",
        "10 04, 44 74, 70, 75 79",
        "30 14 16 46 85 / 63 66 59",
        "50 23 07, 47 97 / 65 69",
        "50 23 15 36 85 / 64 56 49",
        "20 13 24 54 72, 70, 65 59",
        "60 33 06 36 75, 63, 56 59",
    ],
    5: [
        "80 50 20, 22 14, 43 75 77 49 18",
        "20 22 24, 54 76 68 39 18 / 20 50 90",
        "80 40 22 34 65 77 49 18",
        "31 24, 54 76 59 29 17 / 41 61 90",
        "20 14, 44 75 78 49 19 / 20 70",
        "90 31, 23 55 67 49 08",
        "41 33 55 57 39 08 / 41 60 90",
        "90 51 33 55 57 29 08",
    ],
    6: [
        "70 41 14 17 49 77 65 35 17",
        "50 23 16 39 68 76 55 36 38",
        "71 50 22 15 28 59 87 64 35 16",
        "40 23 17 39 78 86 56 27",
        "60 33 17 29 58 66 46 17",
        "80 42 16 29 58 76 55 27 08",
    ],
    7: [
        "10 40 80, 54 39",
        "10 40 80, 64 39 / 25 55 85",
        "12 10, 40 80, 55 49",
        "11 41 80, 64 49 / 25 54 94",
        "01 40 70 73 66 69",
        "13 10, 40 80, 64 49 / 35 85",
        "10 31 70, 65 59",
        "21 50 80, 55 29 / 15 55 94",
        "11 20 41 70, 55 39 / 16 45 85",
        "20 40 70, 64 59 / 35 64 94",
    ],
    8: [
        "71 40 11 33 66 78 49 18 26 53 71",
        "40 21 23 44 63 61 40 / 44 16 28 49 78 76 44",
        "61 40 21 34 66 59 29 27 54 80",
        "44 22 40 71 53 26 29 59 76 44",
        "70 30 12 45 67 49 27 45 82",
        "71 50 32 45 57 39 18 35 72 90",
    ],
    9: [
        "71 40 11 13 44 72, 70, 75 79",
        "71 40 11 13 44 72, 75 68 39 18",
        "71 50 21 13 34 63 71, 55 39",
        "74 45 13 21 50 82 85 68 29",
        "70 30 12 24 53 71, 74 77 59 29 07",
        "60 31 13 34 62 70, 65 69 88",
        "81 50 12 14 44 81, 75 58 39",
        "71 50 22 33 53 71, 75 58 29 08",
        "80 50 32 43 62 80, 65 48 19 07",
        "70 41 23 44 71, 74 67 49 18",
    ],
}
_STEPS = np.linspace(0, 1, 6)[:, None] ** np.arange(4)
_CATMULL_ROM = _STEPS @ [[0, 2, 0, 0], [-1, 0, 1, 0], [2, -5, 4, -1], [-1, 3, -3, 1]] / 2
_HEIGHT = 56


def write(digit, rng):
    """The digit as a grey mask, white on black."""
    form = FORMS[digit][rng.integers(len(FORMS[digit]))]
    shake = rng.uniform(0.1, 0.45)
    strokes = [_stroke(text, shake, rng) for text in form.split("/")]
    waves, phases, sways = rng.normal(0, 0.4, (2, 2)), rng.uniform(0, 7, 2), rng.normal(0, 0.5, 2)
    stretch = np.array([rng.uniform(0.55, 1.1), 1]) * _HEIGHT / 9
    width = rng.choice([2, 2, 3, 3, 4, 4, 5, 6, 8, 10])
    mask = np.zeros((2 * _HEIGHT, 2 * _HEIGHT), np.uint8)
    for stroke in strokes:
        points = (stroke + np.sin(stroke @ waves + phases) * sways - 4.5) * stretch + _HEIGHT
        cv2.polylines(mask, [points.round().astype(np.int32)], False, 255, int(width), cv2.LINE_AA)
    return mask


def _stroke(text, shake, rng):
    curves = []
    for part in text.split(","):
        points = np.array([[int(x), int(y)] for x, y in part.split()], float)
        points += rng.normal(0, shake, points.shape)
        if curves:
            points = np.vstack([curves[-1][-1], points])
        padded = np.vstack([points[0], points, points[-1]])
        curves += [_CATMULL_ROM @ padded[at : at + 4] for at in range(len(points) - 1)]
    return np.vstack(curves)
