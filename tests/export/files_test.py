"""What an export writes, and what it leaves alone."""

import json
import unittest

from exporting import AWKWARD_NAMES, SAMPLE, ExportCase, contents, read_csv, read_json


class FilesTest(ExportCase):
    def test_every_target_is_repeatable_byte_for_byte(self):
        for target in ("json", "unreal", "godot", "geojson"):
            self.export(SAMPLE, target, "--set", "satnav.enabled=true")
            again = self.scratch / target
            self.cli("export", SAMPLE, "--to", target, "-o", again, "--set", "satnav.enabled=true")
            self.assertTrue(contents(self.out) == contents(again), target)

    def test_only_the_last_exports_own_files_are_cleared_away(self):
        self.export(self.street(), "json")
        outside = self.write("outside.txt", "mine")
        (self.out / "notes.txt").write_text("mine")
        manifest = read_json(self.out / "kerbside-export.json")
        manifest["files"].append("../outside.txt")
        (self.out / "kerbside-export.json").write_text(json.dumps(manifest))
        self.export(self.street(), "geojson")
        self.assertEqual(set(contents(self.out)),
                         {"notes.txt", "town.geojson", "journeys.csv", "stops.csv", "kerbside-export.json"})
        self.assertTrue(outside.exists())

    def test_one_file_that_cannot_be_written_stops_them_all(self):
        self.export(self.street(), "json")
        (self.out / "stops.csv").unlink()
        (self.out / "stops.csv").mkdir()
        before = contents(self.out)
        self.assertIn("stops.csv", self.refusal(SAMPLE, "json"))
        self.assertTrue(contents(self.out) == before)

    def test_the_frame_is_the_engines_whatever_the_source(self):
        # 1.4 m to the lane's centre and 0.4 m more to the kerb.
        for target, expected in (("json", [100, 1.8, 0]), ("godot", [100, 0, -1.8]),
                                 ("unreal", [10000, -180, 0])):
            self.export(self.street(), target)
            stop = read_csv(self.out / "stops.csv")[0]
            self.assertEqual([round(float(stop[axis]), 1) for axis in "xyz"], expected)

    def test_cabs_start_on_different_roads(self):
        self.export(SAMPLE, "json", "--set", "export.cabs=25")
        graph = read_json(self.out / "graph.json")
        self.assertEqual(len({graph["edges"][start["edge"]]["roadId"] for start in graph["starts"]}), 25)

    def test_the_edge_table_drives_the_cabs_routes_and_the_junction_table_is_warned_of(self):
        level = self.town_with_a_long_ban()
        warnings = " ".join(self.export(level, "json")["warnings"])
        self.assertIn("breaks a turn ban", warnings)
        self.assertIn("b into c", warnings)
        self.assertIn("would change the quote", warnings)
        graph, hops = read_json(self.out / "graph.json"), read_json(self.out / "next_hops.json")
        self.assertGreater(len(hops["stateEdge"]), len(graph["edges"]))
        edges = graph["edges"]
        seconds = {(turn["from"], turn["to"]): edges[turn["from"]]["seconds"] + turn["seconds"]
                   for turn in graph["turns"]}
        for journey in read_csv(self.out / "journeys.csv"):
            start, end = (graph["stops"][int(journey[key])] for key in ("fromStop", "toStop"))
            state, driven = start["edge"], [start["edge"]]
            while driven[-1] != end["edge"]:
                state = hops["nextState"][state][end["edge"]]
                driven.append(hops["stateEdge"][state])
            self.assertNotIn("abc", "".join(edges[edge]["road"] for edge in driven))
            if int(journey["fromStop"]) < 2:
                routed = self.report("route", level, "--from", start["id"], "--to", end["id"])["edges"]
                self.assertAlmostEqual(sum(map(seconds.get, zip(driven, driven[1:]))),
                                       sum(map(seconds.get, zip(routed, routed[1:]))), delta=0.02)

    def test_the_junction_table_leads_to_every_junction(self):
        self.export(SAMPLE, "json")
        edges = read_json(self.out / "graph.json")["edges"]
        table = read_json(self.out / "next_hops.json")["nextEdge"]
        for goal in range(len(table)):
            for at in range(len(table)):
                for _ in table:
                    if at == goal:
                        break
                    self.assertEqual(edges[table[at][goal]]["from"], at)
                    at = edges[table[at][goal]]["to"]
                self.assertEqual(at, goal)

    def test_a_plain_street_needs_no_warning(self):
        self.assertEqual(self.export(self.street(), "json", "--set", "export.cabs=1", "--set",
                                     "fare.minimum=0")
                         ["warnings"], [])

    def test_a_table_too_large_is_refused_and_an_old_one_does_not_linger(self):
        self.export(SAMPLE, "json")
        warnings = self.export(SAMPLE, "json", "--set", "export.maxTableCells=100")["warnings"]
        self.assertIn("Use route()", warnings[0])
        self.assertFalse((self.out / "next_hops.json").exists())

    def test_the_games_destinations_are_written_with_their_stops(self):
        self.export(self.street(), "json", "--destinations",
                    self.write("names.txt", "\ufeffWORK\r\nthe home\r\n"))
        self.assertEqual(read_json(self.out / "graph.json")["destinations"],
                         [{"name": "WORK", "stop": 1}, {"name": "the home", "stop": 0}])

    def test_an_unknown_destination_fails_the_export(self):
        self.write("names.txt", "Wrok")
        self.assertIn('nearest is "Work"',
                      self.refusal(self.street(), "json", "--set", "export.destinations=names.txt"))
        self.assertFalse(self.out.exists())

    def test_names_stay_text_in_spreadsheets_and_maps(self):
        self.export(self.awkward_street(), "geojson")
        self.assertEqual([stop["name"] for stop in read_csv(self.out / "stops.csv")],
                         ["'" + name if name[0] in "=+" else name for name in AWKWARD_NAMES])
        journeys = read_csv(self.out / "journeys.csv")
        self.assertEqual((len(journeys), journeys[0]["fromName"]), (8 * 7, "'" + AWKWARD_NAMES[0]))
        features = [feature["properties"] for feature in read_json(self.out / "town.geojson")["features"]]
        self.assertEqual([feature["name"] for feature in features if feature["kind"] == "stop"],
                         AWKWARD_NAMES)

    def test_geojson_puts_a_map_back_where_it_came_from(self):
        self.export(self.town_with_a_long_ban(), "geojson")
        junctions = [[round(degrees, 6) for degrees in feature["geometry"]["coordinates"][:2]]
                     for feature in read_json(self.out / "town.geojson")["features"]
                     if feature["properties"]["kind"] == "junction"]
        self.assertIn([-0.997, 52.002], junctions)

    def test_the_satnav_adds_one_file_and_changes_no_other(self):
        self.export(SAMPLE, "json")
        before = contents(self.out)
        self.export(SAMPLE, "json", "--set", "satnav.enabled=true", "--set", "satnav.noise=0.9")
        self.assertEqual({name for name, data in contents(self.out).items() if before.get(name) != data},
                         {"satnav.json", "kerbside-export.json"})


if __name__ == "__main__":
    unittest.main()
