# A mod is a folder with this file at its top. The language is Starlark, which is a small Python.
# Change anything here. docs/modding.md is the guide, and docs/scripts.md lists every call.

# The Mods page shows this. Raise the version each time that you share the mod.
mod(version = 1, about = "Koi remember their meals, and some of them glow.")

# A gene. Each koi has two alleles, one from each parent, and the one that is listed first wins.
# wild is how common an allele is among wild koi.
gene(
    "NAME_glow",
    allele("dull", wild = 2),
    allele("glowing", wild = 1, look = look(glow = 0.8)),
    label = "Glow",
)

# A component is data on every koi. It is saved, and travels with the koi's card.
# Whatever changes must be in a component: the variables of this file cannot.
belly = component("NAME_belly", on = KOI, fields = {"meals": 0, "fullness": 0.0})

# A tunable is a number that you can change while the game runs.
reach = tunable("reach", 4.0, min = 1, max = 20, unit = "m", help = "How far from the food a koi gets a meal.")

# An event handler. g is the garden. Other events are "paired", "hatched" and "carded".
def eat(g, event):
    for koi in g.near(event.at, g[reach], KOI):
        koi[belly].meals += 1
        koi[belly].fullness = 1.0

on("fed", eat)

# A timer: every 5 seconds, for each koi.
def digest(g, koi):
    koi[belly].fullness *= 0.9

every(5, KOI, digest)

# An action is a button at the left of the window. at is the place under the cursor.
def count_meals(g, at):
    meals = 0
    for koi in g.all(KOI):
        meals += koi[belly].meals
    g.notify("Your koi have had %d meals." % meals)

action("Count the meals", count_meals)

# Rows for the panel that opens when you click a koi.
def belly_rows(g, koi):
    return [row("Meals", koi[belly].meals), bar("Fullness", koi[belly].fullness)]

panel(KOI, belly_rows)
