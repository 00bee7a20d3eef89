"""Makes chinese.otf from Noto Sans CJK. It needs fontTools.

    python3 subset.py /usr/share/fonts/opentype/noto/NotoSansCJK-DemiLight.ttc
"""

import pathlib
import sys

from fontTools import subset
from fontTools.ttLib import TTCollection

# Punctuation, the game's seals, the name of Japanese, and some characters of koi, wildlife and names that GB 2312 lacks.
EXTRA = "、。〈〉《》「」『』【】〔〕！（），：；？～—‘’“”…　錦鯉語緋玥珺喆堃昇鹡鸰萩"

# The 6,763 characters of GB 2312 are in its rows 16 to 87.
rows = (bytes([row, cell]) for row in range(0xB0, 0xF8) for cell in range(0xA1, 0xFF))
common = "".join(pair.decode("gb2312", "ignore") for pair in rows)

faces = TTCollection(sys.argv[1], recalcTimestamp=False).fonts
font = next(face for face in faces if face["name"].getDebugName(1).startswith("Noto Sans CJK SC"))
options = subset.Options(layout_features=[], hinting=False, name_IDs=["*"])
options.drop_tables += ["BASE", "GPOS", "GSUB", "VORG", "vhea", "vmtx"]
cutter = subset.Subsetter(options)
cutter.populate(text=common + EXTRA)
cutter.subset(font)
font.save(pathlib.Path(__file__).with_name("chinese.otf"))
