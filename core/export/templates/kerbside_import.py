"""Fills Kerbside's DataTables and places the fleet. Written by Kerbside; export again rather than edit.

Compile KerbsideRows.h into the game first. Then, in the Unreal editor with the level open, choose
Tools > Execute Python Script. Running it again refills the tables and replaces the cabs that it placed.
"""

import json
from pathlib import Path
from typing import Any

import unreal  # type: ignore[import]

HERE = Path(__file__).resolve().parent
CAB_TAG = "KerbsideCab"


def read_json(name: str) -> Any:
    return json.loads((HERE / name).read_text(encoding="utf-8"))


def row_struct(table: str) -> Any:
    if not hasattr(unreal, table + "Row"):
        raise RuntimeError(f"There is no struct F{table}Row: add KerbsideRows.h to the game and compile it.")
    return getattr(unreal, table + "Row").static_struct()


def cab_class(path: str) -> Any:
    found = unreal.EditorAssetLibrary.load_blueprint_class(path) if path else unreal.TargetPoint
    if not found:
        raise RuntimeError(f"There is no Blueprint {path}: check export.unrealCab.")
    return found


def fill_table(name: str, struct: Any, folder: str) -> None:
    assets = unreal.EditorAssetLibrary
    path = f"{folder}/DT_{name}"
    if assets.does_asset_exist(path):
        table = assets.load_asset(path)
    else:
        factory = unreal.DataTableFactory()
        factory.set_editor_property("struct", struct)
        tools = unreal.AssetToolsHelpers.get_asset_tools()
        table = tools.create_asset(f"DT_{name}", folder, unreal.DataTable, factory)
    source = str(HERE / f"{name}.json")
    if not table or not unreal.DataTableFunctionLibrary.fill_data_table_from_json_file(table, source):
        raise RuntimeError(f"{path} could not be filled from {source}; the output log says why.")
    assets.save_loaded_asset(table)


def place_fleet(starts: Any, prefix: str, cab: Any) -> None:
    actors = unreal.get_editor_subsystem(unreal.EditorActorSubsystem)
    with unreal.ScopedEditorTransaction("Place the Kerbside fleet"):
        for actor in actors.get_all_level_actors():
            if CAB_TAG in map(str, actor.tags):
                actors.destroy_actor(actor)
        for number, start in enumerate(starts, 1):
            spot = start[prefix + "StartLoc"]
            facing = unreal.Rotator(roll=0, pitch=0, yaw=start[prefix + "StartYaw"])
            actor = actors.spawn_actor_from_class(cab, unreal.Vector(spot["X"], spot["Y"], spot["Z"]), facing)
            actor.set_actor_label(f"cab-{number}")
            actor.set_folder_path("Kerbside")
            actor.tags = [*actor.tags, CAB_TAG, f"Edge:{start[prefix + 'StartEdge']}"]


def main() -> None:
    plan = read_json("kerbside-export.json")["unreal"]
    # Everything is looked up before anything is changed.
    structs = {name: row_struct(name) for name in plan["tables"]}
    cab = cab_class(plan["cab"])
    for name, struct in structs.items():
        fill_table(name, struct, plan["folder"].rstrip("/"))
    starts_table = plan["prefix"] + "Starts"
    starts = read_json(starts_table + ".json") if starts_table in structs else []
    place_fleet(starts, plan["prefix"], cab)
    unreal.log(f"Kerbside filled {len(structs)} tables and placed {len(starts)} cabs.")


if __name__ == "__main__":
    main()
