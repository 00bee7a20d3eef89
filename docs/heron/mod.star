mod(version = 1, about = "A heron that comes to frighten the koi, and koi that glow in the dark.")

# Dull is dominant, so a koi glows only if both its parents gave it the glowing allele.
glow = gene("glow", allele("dull", wild = 2), allele("glowing", wild = 1, look = look(glow = 1, glow_color = "#70ffe0")))
show_class("lantern", label = "Lantern koi", gene = glow, allele = "glowing")

patience = tunable("patience", 25.0, min = 5, max = 120, unit = "s", help = "How long the heron stays.")
boldness = tunable("boldness", 1.0, min = 0, max = 1, help = "The chance that food or fry bring it.")

# The model faces +x, with y up and z to the right, in metres.
GREY, SLATE, WHITE, BLACK, HORN = "#9aa6b2", "#56626f", "#eef0ee", "#1c2028", "#e0a838"
leg = part("legs", (-0.02, 0.62, 0.05), swing = 24, shapes = [
    tube([(-0.02, 0.64, 0.05), (-0.05, 0.36, 0.05), (0, 0, 0.05)], [0.022, 0.012, 0.009], "#8a7a48"),
] + [tube([(0, 0.01, 0.05), (0.11, 0.01, 0.05 + z)], 0.006, "#8a7a48") for z in (-0.06, 0, 0.06)])
feathers = [blob((-0.38, 0.68, 0.04 + 0.03 * n), (0.2 - 0.02 * n, 0.012, 0.03), SLATE, turn = -5 * n, tilt = 20) for n in range(4)]
wing = part("flap", (0.1, 0.84, 0.05), axis = "roll", period = 0.7, shapes = [
    part("spread", (0.1, 0.84, 0.05), axis = "turn", shapes = feathers + [
        blob((-0.17, 0.75, -0.01), (0.3, 0.02, 0.12), SLATE, tilt = 20),
        blob((-0.1, 0.8, 0.07), (0.3, 0.05, 0.095), GREY, tilt = 20),
        blob((0.12, 0.86, 0.09), (0.06, 0.035, 0.03), BLACK, tilt = 20),
    ]),
])
neck = part("neck", (0.14, 0.82, 0), sway = 4, period = 3.5, shapes = [
    tube([(0.13, 0.8, 0), (0.28, 0.93, 0), (0.25, 1.08, 0), (0.22, 1.2, 0), (0.29, 1.28, 0)], [0.08, 0.05, 0.033, 0.028, 0.03], WHITE),
    blob((0.32, 1.29, 0), (0.07, 0.04, 0.035), WHITE),
    tube([(0.37, 1.285, 0), (0.58, 1.26, 0)], [0.022, 0.002], HORN),
    mirrored(tube([(0.35, 1.315, 0.024), (0.27, 1.325, 0.02), (0.1, 1.29, 0.012)], [0.008, 0.014, 0.002], BLACK)),
])
body = blob((-0.03, 0.74, 0), (0.27, 0.115, 0.11), GREY, tilt = 22)
heron = guest("heron", [body, neck, mirrored(leg, wing)], wild = True, seal = "鷺", about = "It never catches anything.")

visit = component("heron_visit", on = heron, fields = {"doing": "landing", "until": 0.0})
nerve = component("nerve", on = KOI, fields = {"fear": 0.0, "frights": 0})

def fly(bird, to, height):
    bird.move(to, speed = 3)
    bird.rise(height, speed = 1.2)
    bird.bend("spread", -85)
    bird.bend("flap", 5, sway = 30)
    bird.bend("legs", -70)
    bird.bend("neck", -25)

def come(g, event):
    spot = g.water(near = event.at.step(g.random(0, 360), 2), margin = 0.4)
    if spot and g.count(heron) == 0 and g.chance(g[boldness]):
        bird = g.spawn(heron, spot.step(-135, 9), heading = 45, height = 3.5, size = 1.2)
        fly(bird, spot, -0.15)

def frighten(g, at, radius):
    g.ripple(at, drops = 8)
    g.sound("splash", at)
    for koi in g.scatter(at, radius):
        koi[nerve].fear = 1.0
        koi[nerve].frights += 1

def hunt(g, bird):
    state = bird[visit]
    if bird.moving:
        return
    if state.doing == "leaving":
        g.remove(bird)
    elif state.doing == "landing":
        for name in ("spread", "flap", "legs", "neck"):
            bird.bend(name, 0)
        state.doing, state.until = "wading", g.time + g[patience]
        frighten(g, bird.at, 4)
        g.notify("A heron has landed. Your koi are safe, but they do not know that.")
    elif g.time > state.until:
        leave(g, bird)
    else:
        koi = g.near(bird, 1.4, KOI)
        bird.bend("neck", -80 if koi else 0)
        if koi:
            bird.face(koi[0])
            frighten(g, bird.at.toward(koi[0], 0.7), 1.8)
        elif g.chance(0.2):
            bird.move(g.water(near = bird.at.step(g.random(0, 360), 1)) or bird.at, speed = 0.3)

def leave(g, bird):
    bird[visit].doing = "leaving"
    fly(bird, bird.at.step(bird.heading, 30), 12)

def shoo(g, at):
    for bird in g.all(heron):
        leave(g, bird)

def calm(g, koi):
    koi[nerve].fear *= 0.9

on("fed", come)
on("hatched", come)
every(0.5, heron, hunt)
every(1, KOI, calm)
action("Shoo the heron", shoo, key = "Y")
panel(KOI, lambda g, koi: [bar("Fear", koi[nerve].fear)])
property("frights", lambda koi: koi[nerve].frights, label = "Frights")
