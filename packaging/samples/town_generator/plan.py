"""The plan of Wenbury, an invented market town, with its Market Place at the origin.

A street is given by the corners that it cuts, and `town.on` lands its end on an earlier street.
"""

from .curves import Hump, through_arcs
from .streets import Buildings, Kind, Size, Town

MAIN = Kind("main", 7.3, 30)
ROUNDABOUT = Kind("main", 7.3, 30, one_way=True, roundabout=True)
CARRIAGEWAY = Kind("main", 7.3, 40, one_way=True, lanes=(2, 0))
SHOPPING = Kind("main", 7.3, 20)
AVENUE = Kind("residential", 6.5, 30)
STREET = Kind("residential", 5.6, 20)
ONE_WAY = Kind("residential", 5.0, 20, one_way=True)
ALLEY = Kind("residential", 4.2, 15, one_way=True)
YARD = Kind("service", 5.0, 10)
EMBANKMENT = Kind("residential", 4.5, 20)
LANE = Kind("lane", 5.0, 25)

SHOPS = Buildings(setback=2.8, frontage=9.5, size=Size(10, 14, 9), shops=True)
TOWN_HOUSES = Buildings(setback=2.5, frontage=12.5, size=Size(11, 11, 9))
TERRACE = Buildings(setback=2.2, frontage=5.5, size=Size(5.9, 9, 7))
SEMIS = Buildings(setback=7, frontage=24, size=Size(9, 9, 7.5), doors=(-2.7, 2.7))
VILLAS = Buildings(setback=8, frontage=34, size=Size(13, 11, 8))
WORKS = Buildings(setback=6, frontage=40, size=Size(28, 20, 7))
COTTAGES = Buildings(setback=5, frontage=24, size=Size(11, 7, 5.5))

WEST_ROUNDABOUT = "Westgate Roundabout"
EAST_ROUNDABOUT = "Priory Roundabout"


def main_roads(town: Town) -> None:
    road, on, arm = town.street, town.on, town.arm
    town.roundabout(WEST_ROUNDABOUT, ROUNDABOUT, (-262, -58), radius=18, first_arm_deg=45)
    town.roundabout(EAST_ROUNDABOUT, ROUNDABOUT, (272, -160), radius=18, first_arm_deg=185)

    # The ramps climb at 1 in 15.
    road("Wenbury Flyover", MAIN, *arm(WEST_ROUNDABOUT, -40, 80), (-60, -146), (110, -172),
         *reversed(arm(EAST_ROUNDABOUT, 185, 60))
         ).raised(Hump(height=9, lead_in=20, ramp=162, easing=27), on_pillars=True)
    road("London Road", MAIN, *arm(EAST_ROUNDABOUT, -82, 60), (284, -300), (345, -385)
         ).left(VILLAS, 0.3, 0.75)
    road("Northfield Road", MAIN, *arm(EAST_ROUNDABOUT, 92, 50), (296, -20), (305, 90), (322, 190), (385, 280)
         ).right(SEMIS, 0.25, 0.72)
    # Its north side is open where it passes the Market Place.
    road("High Street", SHOPPING, (-130, 0), (-80, 2), (-20, -30), (50, -24), (95, 8), (135, 8)
         ).left(SHOPS, last=0.26).left(SHOPS, first=0.62).right(SHOPS)
    road("Westgate", MAIN, (-130, 0), (-185, -2), *reversed(arm(WEST_ROUNDABOUT, 45, 35))
         ).both(TOWN_HOUSES, last=0.65)
    road("Eastgate", MAIN, (135, 8), (185, 8), (235, -22), on("Northfield Road", 292, -36)
         ).both(TOWN_HOUSES, last=0.5)


def countryside(town: Town) -> None:
    road, on, arm = town.street, town.on, town.arm
    road("Common Road", AVENUE, *arm(WEST_ROUNDABOUT, 132, 40), (-308, 70), (-284, 190), (-296, 275),
         (-290, 335)).left(VILLAS, 0.3, 0.62)
    # By its class's corner speeds, these radii give 25, 12, 20, 25, 16 and 20 mph.
    bends = [(900, 6), (222, 76), (420, 10), (560, -7), (270, 70), (380, 22)]
    lane = town.add("Hollow Lane", LANE, through_arcs(on("Common Road", -293, 272), 178, bends))
    lane.right(COTTAGES, 0.05, 0.12).right(COTTAGES, 0.5, 0.57).left(COTTAGES, 0.9, 0.95)
    road("Ferry Road", AVENUE, *arm(WEST_ROUNDABOUT, 222, 50), (-328, -200), (-312, -300), lane.curve.end
         ).right(VILLAS, 0.42, 0.7)
    road("Hollow Farm Drive", YARD, on("Hollow Lane", -585, 90), (-545, 84), (-505, 104))
    road("Cricket Field Lane", YARD, on("Ferry Road", -318, -140), (-362, -128), (-404, -140)
         ).right(COTTAGES, first=0.45)
    road("Pound Lane", YARD, on("Common Road", -302, 22), (-350, 16), (-392, 34)).left(COTTAGES, first=0.25)


def old_town(town: Town) -> None:
    road, on = town.street, town.on
    road("Market Place", ONE_WAY, on("High Street", -62, -8), (-50, 30), (30, 38), on("High Street", 36, -21),
         radius=14).left(SHOPS)
    # The one-way system runs clockwise round the church, so that its kerb side faces outwards.
    road("Sheep Street", ONE_WAY, (-130, 0), (-133, 50), (-116, 92), (-66, 104)).left(TOWN_HOUSES)
    road("Church Street", ONE_WAY, (-66, 104), (0, 122), (55, 114), (100, 104)).left(TOWN_HOUSES)
    road("Silver Street", ONE_WAY, (100, 104), (128, 97), (137, 55), (135, 8)).left(TOWN_HOUSES)
    road("The Shambles", ALLEY, on("Sheep Street", -130, 42), (-92, 40), on("Market Place", -55, 16)
         ).left(SHOPS).right(SHOPS, 0.2, 0.6)
    road("Butter Row", STREET, on("Market Place", -14, 34), (-20, 75), on("Church Street", -16, 116)
         ).left(SHOPS)
    road("Cornhill", STREET, on("Market Place", 32, 12), (62, 18), (90, 48), on("Silver Street", 134, 50)
         ).left(SHOPS)
    road("Pump Lane", ALLEY, on("Church Street", 55, 114), (46, 68), on("Cornhill", 72, 30)).left(TOWN_HOUSES)
    road("Almshouse Yard", YARD, on("Sheep Street", -104, 88), (-90, 68), (-62, 66)).left(TERRACE, 0.5)
    road("Castle Street", STREET, on("Sheep Street", -126, 68), (-170, 66), (-230, 84),
         on("Common Road", -302, 78)).left(VILLAS)
    road("Castle Mews", YARD, on("Castle Street", -166, 68), (-162, 92), (-170, 122)).right(COTTAGES, 0.3)
    road("Fleece Yard", YARD, on("Westgate", -166, -2), (-168, 18), (-182, 36)).left(TOWN_HOUSES, 0.5)


def south_side(town: Town) -> None:
    road, on = town.street, town.on
    road("Bridge Street", AVENUE, on("High Street", -62, -8), (-76, -55), (-56, -140), (-74, -235),
         (-112, -312)).both(SHOPS, last=0.2).right(COTTAGES, 0.7, 0.95)
    road("Station Road", AVENUE, on("High Street", 36, -21), (48, -80), (60, -170), (44, -296)
         ).both(SHOPS, last=0.2)
    town.signals.append(on("High Street", 36, -21))
    road("Back Lane", STREET, on("Bridge Street", -66, -90), (-10, -92), on("Station Road", 48, -80)
         ).right(WORKS)
    road("Tanners Lane", STREET, on("Bridge Street", -70, -62), (-120, -66), (-186, -56),
         on("Westgate", -194, -14)).left(COTTAGES, 0.15, 0.7)
    road("Maltings Yard", YARD, on("Tanners Lane", -128, -64), (-126, -30)).left(TOWN_HOUSES, 0.3)
    road("Friars Walk", STREET, on("Station Road", 52, -106), (115, -96), (176, -62), on("Eastgate", 196, -2)
         ).right(COTTAGES, 0.1)
    road("Angel Lane", ALLEY, on("High Street", 98, 3), (110, -35), on("Friars Walk", 116, -92)
         ).left(TOWN_HOUSES)
    road("Priory Gardens", STREET, on("Friars Walk", 166, -64), (196, -92), (232, -98)).left(VILLAS, 0.4)
    road("Cattle Market", YARD, on("Eastgate", 244, -20), (252, 4), (246, 32)).right(WORKS, 0.5)


def station_quarter(town: Town) -> None:
    road, on = town.street, town.on
    road("Canal Street", STREET, on("Bridge Street", -68, -194), on("Station Road", 55, -207)
         ).right(TERRACE, first=0.55)
    road("Gas Lane", STREET, on("Back Lane", -10, -90), (-4, -150), on("Canal Street", -10, -200)
         ).left(WORKS, 0.75)
    road("Albert Road", STREET, on("Station Road", 55, -207), on("London Road", 282, -236)
         ).left(TOWN_HOUSES, 0.1, 0.7)
    road("Railway Terrace", STREET, (44, -296), on("London Road", 298, -316)).right(TERRACE, 0.42, 0.62)
    for name, x in (("Alma Street", 96), ("Inkerman Street", 136), ("Jubilee Street", 176)):
        road(name, STREET, on("Albert Road", x, -217), on("Railway Terrace", x - 11, -303)).both(TERRACE)
    road("Foundry Street", STREET, on("Albert Road", 216, -227), on("Railway Terrace", 206, -309)
         ).left(WORKS, 0.25).right(TERRACE)
    road("Prospect Place", STREET, on("London Road", 286, -274), (242, -272)).left(TERRACE, 0.45)
    road("Station Approach", ONE_WAY, on("Railway Terrace", 125, -302), (122, -338), (41, -331), (44, -296),
         radius=13)
    road("Goods Yard", YARD, on("Railway Terrace", 240, -311), (237, -348), (180, -346), radius=14
         ).left(WORKS, 0.2)
    road("Ropewalk", STREET, on("Canal Street", -10, -200), (-14, -250), (-30, -296)
         ).right(TERRACE, 0.55)
    road("Chapel Street", STREET, on("Station Road", 50, -252), on("Ropewalk", -15, -246)).right(TERRACE)
    road("Enterprise Way", AVENUE, *town.arm(EAST_ROUNDABOUT, 5, 40), (370, -150), (420, -170)
         ).both(WORKS, 0.3)
    road("Kiln Road", STREET, on("Enterprise Way", 366, -154), (362, -195), (378, -240)).left(WORKS, 0.4)


def riverside(town: Town) -> None:
    road, on = town.street, town.on
    road("The Embankment", EMBANKMENT, (-112, -312), (-165, -306), (-235, -352),
         town.streets["Hollow Lane"].curve.end).raised(Hump(height=3, lead_in=14, ramp=56, easing=12))
    road("The Quay", STREET, (-112, -312), (-88, -334), (-44, -346)).left(COTTAGES, 0.3)
    road("Mill Lane", STREET, on("Bridge Street", -74, -222), (-135, -200), (-230, -222),
         on("Ferry Road", -322, -200)).right(COTTAGES, 0.3, 0.65)
    road("Weir Close", STREET, on("Mill Lane", -150, -206), (-156, -235), (-148, -266)).both(SEMIS)
    road("Osier Close", STREET, on("Mill Lane", -218, -216), (-218, -245), (-236, -276)).both(SEMIS)
    road("Meadow View", STREET, on("Mill Lane", -262, -212), (-258, -180), (-240, -158)).both(SEMIS)


def north_side(town: Town) -> None:
    road, on = town.street, town.on
    avenue = "Coronation Avenue"
    road(avenue, AVENUE, on("Common Road", -292, 160), (-180, 162), (-60, 200), (80, 208), (210, 165),
         on("Northfield Road", 316, 146)).left(SEMIS, 0.03, 0.96)
    road("North Street", AVENUE, (-66, 104), (-76, 140), on(avenue, -76, 192)).left(COTTAGES)
    road("St Anne's Close", STREET, on("North Street", -74, 150), (-48, 152), (-18, 162)).left(SEMIS, 0.2)
    road("Vicarage Road", STREET, (100, 104), (110, 145), on(avenue, 124, 190)).right(VILLAS, 0.2)
    road("Glebe Close", STREET, on("Vicarage Road", 112, 148), (80, 158), (40, 162)).right(VILLAS, 0.3)
    road("Park Road", STREET, on("Silver Street", 134, 50), (190, 54), (245, 72),
         on("Northfield Road", 302, 64)).right(VILLAS, 0.15)
    road("School Lane", STREET, on("Park Road", 212, 60), (200, 105), on(avenue, 206, 166)).left(VILLAS, 0.6)
    road("Lime Grove", STREET, on("School Lane", 204, 114), (240, 116), (272, 108)).left(SEMIS)
    road("Orchard Way", STREET, on("Castle Street", -222, 80), (-214, 120), on(avenue, -216, 165)
         ).right(SEMIS)
    road("Pippin Close", STREET, on("Orchard Way", -216, 122), (-266, 120)).left(SEMIS)


def estates(town: Town) -> None:
    road, on = town.street, town.on
    avenue, northfield = "Coronation Avenue", "Northfield Road"
    road("Chestnut Drive", STREET, on("Common Road", -290, 226), (-215, 226), (-135, 262),
         on(avenue, -116, 180)).both(SEMIS, 0.06)
    road("Hazel Close", STREET, on("Chestnut Drive", -204, 234), (-214, 262), (-210, 294)).both(SEMIS)
    road("Hawthorn Crescent", STREET, on(avenue, -40, 200), (-44, 286), (166, 296), on(avenue, 158, 180),
         radius=62).left(SEMIS).right(SEMIS, 0.1, 0.9)
    road("Rowan Close", STREET, on(avenue, 56, 200), (57, 250)).both(SEMIS)
    road("Holly Close", STREET, on("Hawthorn Crescent", -24, 268), (-48, 292), (-84, 302)).both(SEMIS)
    road("Elm Drive", STREET, on("Hawthorn Crescent", 162, 232), (220, 230), (275, 240),
         on(northfield, 335, 205)).left(SEMIS).right(SEMIS, 0.15, 0.8)
    road("Birch Close", STREET, on("Elm Drive", 240, 233), (238, 260), (250, 290)).both(SEMIS)
    road("Laburnum Crescent", STREET, on(northfield, 296, 2), (412, -8), (424, 104), on(northfield, 310, 116),
         radius=52).right(SEMIS)
    road("Lilac Close", STREET, on(northfield, 302, 64), (368, 54)).both(SEMIS)
    road("Willow Close", STREET, on("Laburnum Crescent", 356, -3), (352, -36), (364, -72)).both(SEMIS)
    road("Cherry Close", STREET, on("Laburnum Crescent", 376, 108), (382, 136), (402, 164)).both(SEMIS)


def bypass(town: Town) -> None:
    road = town.street
    south, north = (478, -290), (492, 40)
    road("Brickfield Road", MAIN, town.streets["London Road"].curve.end, (385, -440), (478, -380), south,
         radius=45)
    road("Bypass Northbound", CARRIAGEWAY, south, (472, -245), (486, -5), north, radius=200)
    road("Bypass Southbound", CARRIAGEWAY, north, (498, -5), (484, -245), south, radius=200)
    road("Quarry Hill", MAIN, north, (492, 230), (430, 345), town.streets["Northfield Road"].curve.end,
         radius=45)
    road("Depot Road", AVENUE, town.streets["Enterprise Way"].curve.end, (450, -182), (560, -188), radius=60)
    town.signals += [town.on("Bypass Northbound", 476, -183), town.on("Bypass Southbound", 488, -184)]


def lay_out() -> Town:
    town = Town()
    for district in (main_roads, countryside, old_town, south_side, station_quarter, riverside, north_side,
                     estates, bypass):
        district(town)
    return town
