"""Compiles the generated header and runs the GDScript, and holds both to the command line's fares."""

import json
import math
import os
import unittest

from exporting import AWKWARD_NAMES, SAMPLE, ExportCase, lines_by_kind, read_csv, read_json
from in_godot4 import InGodot4


class GameChecks:
    def printed(self, level, *arguments):
        return lines_by_kind(self.play(level, *arguments))

    def check_fares(self, level, *arguments):
        printed = self.printed(level, *arguments)
        quotes = {(a, b): rest for a, b, *rest in (map(int, line.split()) for line in printed["quote"])}
        stops = self.report("stops", level, *arguments)["stops"]
        index = {stop["id"]: i for i, stop in enumerate(stops)}
        journeys = self.report("fares", level, *arguments)["journeys"]
        expected = {(index[j["from"]], index[j["to"]]): [j["fare"], round(j["lengthM"] * 1000),
                                                         round(j["seconds"] * 1000)] for j in journeys}
        self.assertGreater(len(expected), 100)
        self.assertEqual({pair: quote for pair, quote in quotes.items() if pair[0] != pair[1]}, expected)
        self.assertEqual({(int(row["fromStop"]), int(row["toStop"])): int(row["fare"])
                          for row in read_csv(self.out / "expected_quotes.csv")},
                         {pair: quote[0] for pair, quote in expected.items()})
        for line in printed["nearest"]:
            asked, found = map(int, line.split())
            self.assertEqual(stops[found]["pos"], stops[asked]["pos"])
        return printed, stops

    def test_bands_zones_classes_and_rounding_match_to_the_penny(self):
        def zone(name, left, right, surcharge):
            corners = [[left, -900], [right, -900], [right, 900], [left, 900]]
            return {"id": name, "name": name, "surcharge": surcharge, "outline": corners}

        project = self.write("rules.kerbside", json.dumps({
            "format": "kerbside-project", "version": 2, "levels": [str(SAMPLE)],
            "settings": {"fare.bands": "22:00-06:00=1.555, 11:30-12:30=1.2", "fare.roundTo": 5,
                         "fare.classes": "van: extraPercent=33, base=400", "fare.currency": "€",
                         "fare.symbolPlace": "after-spaced", "fare.separators": "1.234,56",
                         "fare.perKm": 300001},
            "zones": [zone("West", -900, 0, 125), zone("Middle", 0, 50, 7), zone("East", 90, 900, 0)],
            "fixedFares": [{"id": "f", "between": "East", "and": "West", "fare": 1999}]}))
        printed, stops = self.check_fares(project)
        fares = set()
        for line in printed["night"][1::3]:
            name, start, end, fare = line.split(maxsplit=3)
            route = self.cli("route", project, "--from", stops[int(start)]["id"], "--to",
                             stops[int(end)]["id"], "--at", "23:00", "--surge", "130", "--class", name)
            self.assertEqual(fare, route.stdout.splitlines()[0].rsplit(" s, ", 1)[1])
            fares.add(fare)
        self.assertGreater(len(fares), 5)
        self.assertIn("1999", {line.split()[2] for line in printed["quote"]})

    def test_every_landmark_pair_matches_to_the_penny(self):
        self.check_fares(SAMPLE)

    def test_a_ban_over_several_roads_is_kept_and_the_dearest_tariff_does_not_overflow(self):
        self.check_fares(self.town_with_a_long_ban(), "--set", "fare.perKm=9999999", "--set",
                         "fare.perMinute=9999999")

    def test_access_only_roads_are_avoided_and_add_nothing_to_the_time(self):
        town = self.town_with_a_long_ban().read_text()
        for street in "df":
            name = f'<tag k="name" v="{street}"/>'
            town = town.replace(name, name + '<tag k="access" v="destination"/>')
        self.check_fares(self.write("access.osm", town))

    def test_names_stay_text_and_a_ride_costs_its_quote(self):
        printed = self.printed(self.awkward_street(), "--set", 'fare.currency="@\\', "--set",
                               "export.cabs=0")
        self.assertEqual(sorted(printed["name"]),
                         [f"{i} {name.encode().hex()}" for i, name in enumerate(AWKWARD_NAMES)])
        self.assertEqual(printed["ride"], [
            "0 0 0 REQUEST", "1 0 0 NOT ENOUGH CASH", "0 0 0 NOT ENOUGH CASH", "1 1 1000 ON THE WAY",
            "1 0 1000 REQUEST", "1 1 1000 ON THE WAY", "0 1 1000 ON THE WAY", "1 2 1000 GET IN",
            "1 3 1000 ENJOY THE RIDE", "0 3 1000 ENJOY THE RIDE", "0 3 1000 ENJOY THE RIDE",
            "1 4 250 ARRIVED", "0 4 250 ARRIVED", "1 0 250 REQUEST"])


class HeaderTest(GameChecks, ExportCase):
    def play(self, level, *arguments):
        self.export(level, "unreal", *arguments)
        return self.run_program(self.compiled("game.cpp.in")).stdout


class GdscriptChecks(GameChecks):
    def play(self, level, *arguments):
        self.export(level, "godot", *arguments)
        return self.run_godot("game.gd")

    def test_waypoints_run_unbroken_from_stop_to_stop(self):
        points = [tuple(map(float, line.split())) for line in self.printed(self.street())["waypoint"]]
        stops = [stop["pos"][::2] for stop in read_json(self.out / "graph.json")["stops"]]
        line = [stops[1], *points, stops[0]]
        self.assertLess(max(map(math.dist, line, line[1:])), 4)
        self.assertGreater(max(x for x, _ in points), 990)


@unittest.skipUnless("GODOT" in os.environ, "godot3-server is not installed")
class Godot3Test(GdscriptChecks, ExportCase):
    pass


class Godot4Test(InGodot4, GdscriptChecks, ExportCase):
    pass


if __name__ == "__main__":
    unittest.main()
