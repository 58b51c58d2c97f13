// The library's one exported function, and the class KerbsideFleet that it gives Godot.
#include "packaging/godot/extension/methods.h"

#ifdef _WIN32
#define KERBSIDE_ENTRY __declspec(dllexport)
#else
#define KERBSIDE_ENTRY __attribute__((visibility("default")))
#endif

namespace kerbside::godot {

namespace {

constexpr const char* className = "KerbsideFleet";
constexpr const char* parentName = "Node3D";
constexpr const char* brief = "A fleet of self-driving cabs in a town that Kerbside has baked.";
constexpr const char* description =
    "Add it to a scene, and it drives its cabs in each physics frame with the code that Kerbside's editor "
    "runs. "
    "The town lies in this node's space, and every position that a method takes or gives is global. Money is "
    "in "
    "minor units, such as pence. An index that does not exist gives false, -1 or an empty result.\n"
    "[codeblock]\n"
    "var from: int = fleet.get_nearest_place(player.global_position)\n"
    "var ride: int = fleet.book(fleet.quote(from, fleet.find_place(\"The Crown\")))\n"
    "await fleet.cab_arrived\n"
    "fleet.board(ride)\n"
    "await fleet.ride_ended\n"
    "fleet.alight(ride)\n"
    "[/codeblock]";

void* createNode(void* /*user*/, bool notifyWhenMade)
{
    constexpr std::int32_t postInitializeNotification = 0;
    const Name parent(parentName);
    const Name name(className);
    void* object = engine().newObject(&parent);
    engine().setInstance(object, &name, new FleetNode(object));
    if (notifyWhenMade) {
        Variant::ofObject(object).call("notification", postInitializeNotification);
    }
    return object;
}

/// The warning beside the node in the scene dock.
void configurationWarnings(void* instance, Arguments /*arguments*/, void* result)
{
    const Variant warnings = Variant::empty(Type::Strings);
    if (const std::string& error = static_cast<FleetNode*>(instance)->error(); !error.empty()) {
        warnings.call("append", error);
    }
    engine().destructor(Type::Strings)(result);
    engine().unwrapper(Type::Strings)(result, &warnings);
}

void addClass(ClassBinding& binding)
{
    const ClassInfo info{.isExposed = true,
                         .notify = [](void* instance, std::int32_t what,
                                      bool) { static_cast<FleetNode*>(instance)->notify(what); },
                         .create = createNode,
                         .destroy = [](void*, void* instance) { delete static_cast<FleetNode*>(instance); },
                         .findVirtual = [](void*, const void* method, std::uint32_t) -> VirtualMethod {
                             return Name("_get_configuration_warnings").is(method) ? configurationWarnings
                                                                                   : nullptr;
                         }};
    const Name name(className);
    const Name parent(parentName);
    engine().addClass(engine().library, &name, &parent, &info);
    for (const auto bind : {bindProperties, bindLook, bindFleet, bindTown, bindVehicles, bindRides,
                            bindObstacles, bindSignals}) {
        bind(binding);
    }
}

/// The editor finds a project's own loaders only after its first look at the files, which would miss the
/// town. It replaces this one when it does find them.
void addTownLoader()
{
    const Variant loaders = singleton("ResourceLoader");
    const Variant loader = loaders.call("load", "res://addons/kerbside/town_loader.gd").call("new");
    if (loader.object() != nullptr) {
        loaders.call("add_resource_format_loader", loader);
    }
}

/// On finding an extension, the editor rebuilds its help on a thread, and it crashes if it quits before that
/// has ended (godotengine/godot#111048). The inspector needs the help, so showing it anything waits for it.
void waitForHelp()
{
    const Variant editor = singleton("EditorInterface");
    editor.call("call_deferred", "inspect_object", instantiate("Resource"), "", true);
    editor.call("call_deferred", "inspect_object", Variant(), "", true);
}

void startInEditor(const ClassBinding& binding)
{
    // An extension that the editor knew of already is loaded before the main loop is made.
    const bool newlyFound = singleton("Engine").call("get_main_loop").object() != nullptr;
    if (newlyFound) {
        addTownLoader();
    }
    if (newlyFound && singleton("DisplayServer").call("get_name").toText() == "headless") {
        waitForHelp();
    } else {
        binding.publishHelp(brief, description);
    }
}

void start(void* user, StartLevel level)
{
    ClassBinding& binding = *static_cast<ClassBinding*>(user);
    if (level == StartLevel::Scene) {
        addClass(binding);
    } else if (level == StartLevel::Editor) {
        startInEditor(binding);
    }
}

void stop(void* user, StartLevel level)
{
    if (level == StartLevel::Scene) {
        const Name name(className);
        engine().removeClass(engine().library, &name);
        delete static_cast<ClassBinding*>(user);
    }
}

} // namespace

extern "C" KERBSIDE_ENTRY bool kerbside_godot_init(FindFunction find, void* library, StartInfo* info)
{
    if (!connectToEngine(find, library)) {
        return false;
    }
    *info = {StartLevel::Scene, new ClassBinding(className, parentName), start, stop};
    return true;
}

} // namespace kerbside::godot
