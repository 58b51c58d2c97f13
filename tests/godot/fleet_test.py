"""KerbsideFleet's properties, methods and signals. The checks themselves are in the folder `scripts`."""

import unittest

from godot_case import SAMPLE, GodotCase, street


class FleetTest(GodotCase):
    def setUp(self):
        super().setUp()
        self.export(self.level(street()))
        self.list_extension()

    def test_the_town(self):
        self.run_checks("town")

    def test_rides(self):
        self.run_checks("rides")

    def test_vehicles(self):
        self.add_town("sample", SAMPLE)
        self.run_checks("vehicles", errors=["The root of vehicle_scene must be a Node3D"])

    def test_signals_types_and_other_traffic(self):
        self.add_town("sample", SAMPLE, "--set", "traffic.cars=24", "--set", "traffic.mix=van=25", "--set",
                      "fleet.buses=1", "--set", "fleet.busRoute=Guildhall; Cottage Hospital", "--set",
                      "roads.designVehicle=bus")
        self.run_checks("traffic")

    def test_obstacles_and_closed_roads(self):
        self.add_town("sample", SAMPLE)
        self.run_checks("obstacles",
                        errors=["id must be an int or a String", "/root/Bollard .* no physics body"])

    def test_bad_files_reloading_saving_and_the_log(self):
        self.add_town("sample", SAMPLE)
        self.add_town("longer", self.level(street(["Home", "Shop", "Work", "Park"]), "longer"))
        self.run_checks("files", errors=[
            "^res://absent.kerbtown: There is no such file",
            *["^res://bad.kerbtown: .*(town|damaged)"] * 4,
            "^town_path is empty",
            "^res://town.kerbtown: The fleet cannot start",
            "^res://copy.kerbtown: .*damaged",
            *["cannot be restored. The bytes are damaged"] * 3,
            "cannot be restored.* town",
            "^res://no/such/folder.log: The log cannot be created"])


if __name__ == "__main__":
    unittest.main()
