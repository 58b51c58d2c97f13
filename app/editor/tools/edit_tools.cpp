#include "app/editor/tools/edit_tools.h"

#include "app/editor/tools/bus_tool.h"
#include "app/editor/tools/control_tool.h"
#include "app/editor/tools/door_tool.h"
#include "app/editor/tools/house_tool.h"
#include "app/editor/tools/joint_tool.h"
#include "app/editor/tools/lane_tool.h"
#include "app/editor/tools/no_stopping_tool.h"
#include "app/editor/tools/outline_tools.h"
#include "app/editor/tools/road_tool.h"
#include "app/editor/tools/select_tool.h"
#include "app/editor/tools/stand_tool.h"
#include "app/editor/tools/stop_tool.h"
#include "app/editor/tools/turn_tool.h"

namespace kerbside::editor {

void addEditTools(ToolBox& tools, Document& document, Scene& scene, EditForm& form)
{
    tools.add(std::make_unique<SelectTool>(document, scene, form));
    tools.add(std::make_unique<StopTool>(document, scene));
    tools.add(std::make_unique<DoorTool>(document, scene, form));
    tools.add(std::make_unique<NoStoppingTool>(document, scene));
    tools.add(std::make_unique<StandTool>(document, scene, StandKind::Rank));
    tools.add(std::make_unique<StandTool>(document, scene, StandKind::Start));
    tools.add(std::make_unique<TurnTool>(document, scene));
    tools.add(std::make_unique<LaneTool>(document, scene));
    tools.add(std::make_unique<ControlTool>(document, scene));
    tools.add(std::make_unique<BusTool>(document, scene));
    tools.add(std::make_unique<JointTool>(document, scene));
    for (const RoadShape shape : {RoadShape::Straight, RoadShape::Curved, RoadShape::Roundabout}) {
        tools.add(std::make_unique<RoadTool>(document, scene, shape));
    }
    tools.add(std::make_unique<HouseTool>(document, scene));
    tools.add(std::make_unique<BuildingTool>(document, scene));
    tools.add(std::make_unique<MapEdgeTool>(document, scene));
    tools.add(std::make_unique<ZoneTool>(document, scene));
}

} // namespace kerbside::editor
