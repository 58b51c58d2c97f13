// Starting, stepping, saving and stopping the fleet.
#include "KerbsideFleet.h"

#include "HAL/FileManager.h"
#include "Misc/FileHelper.h"
#include "Misc/Paths.h"

#include "core/runtime/kerbside.h"

DEFINE_LOG_CATEGORY_STATIC(LogKerbside, Log, All);

AKerbsideFleet::AKerbsideFleet()
{
    PrimaryActorTick.bCanEverTick = true;
#if WITH_EDITORONLY_DATA
    // Otherwise World Partition would unload the fleet when the player is far from this actor.
    bIsSpatiallyLoaded = false;
#endif
}

// Starting here lets every other actor use the fleet in its own BeginPlay.
void AKerbsideFleet::PostInitializeComponents()
{
    Super::PostInitializeComponents();
    RestartFleet();
}

void AKerbsideFleet::BeginPlay()
{
    SpawnVehicles();
    Super::BeginPlay();
}

void AKerbsideFleet::Tick(float DeltaSeconds)
{
    if (Fleet) {
        SecondsToNextSearch -= DeltaSeconds;
        if (SecondsToNextSearch <= 0) {
            FindTaggedObstacles();
        }
        ReportTaggedObstacles();
        kb_fleet_advance(Fleet, DeltaSeconds);
        if (LogWriter) {
            // The editor follows the log as it is written.
            LogWriter->Flush();
        }
        MoveVehicles();
        BroadcastEvents();
        BroadcastSignals();
    }
    Super::Tick(DeltaSeconds);
}

void AKerbsideFleet::EndPlay(EEndPlayReason::Type EndPlayReason)
{
    // A Blueprint may still save the fleet in its own End Play.
    Super::EndPlay(EndPlayReason);
    StopFleet();
}

void AKerbsideFleet::BeginDestroy()
{
    FreeFleet();
    ReplaceTown(nullptr);
    Super::BeginDestroy();
}

bool AKerbsideFleet::RestartFleet()
{
    const FString Path = FPaths::IsRelative(TownFile) ? FPaths::ProjectDir() / TownFile : TownFile;
    TArray<uint8> Bytes;
    if (!FFileHelper::LoadFileToArray(Bytes, *Path)) {
        return Fail(Path, TEXT("cannot be read. Export the town from Kerbside into the project's folder."));
    }
    KbError Error{};
    KbTown* NewTown =
        kb_town_load(Bytes.GetData(), static_cast<size_t>(Bytes.Num()), KB_FRAME_UNREAL, &Error);
    if (!NewTown) {
        return Fail(Path, UTF8_TO_TCHAR(Error.message));
    }
    KbFleet* NewFleet =
        kb_fleet_create(NewTown, {Cabs, static_cast<uint64_t>(Seed), !bTownPassengers}, &Error);
    if (!NewFleet) {
        kb_town_free(NewTown);
        return Fail(Path, UTF8_TO_TCHAR(Error.message));
    }
    ReplaceTown(NewTown);
    Adopt(NewFleet);
    return true;
}

bool AKerbsideFleet::IsFleetRunning() const
{
    return Fleet != nullptr;
}

FKerbsideSave AKerbsideFleet::SaveFleet() const
{
    FKerbsideSave Saved;
    if (Fleet) {
        Saved.Bytes.SetNumUninitialized(static_cast<int32>(kb_fleet_save(Fleet, nullptr, 0)));
        kb_fleet_save(Fleet, Saved.Bytes.GetData(), static_cast<size_t>(Saved.Bytes.Num()));
        for (const FTaggedObstacle& Obstacle : TaggedObstacles) {
            Saved.TaggedObstacleIds.Add(Obstacle.Id);
        }
    }
    return Saved;
}

bool AKerbsideFleet::RestoreFleet(const FKerbsideSave& SavedFleet)
{
    if (!Town) {
        return Fail(TEXT("The saved fleet"), TEXT("no town is loaded."));
    }
    KbError Error{};
    KbFleet* NewFleet = kb_fleet_restore(Town, SavedFleet.Bytes.GetData(),
                                         static_cast<size_t>(SavedFleet.Bytes.Num()), &Error);
    if (!NewFleet) {
        return Fail(TEXT("The saved fleet"), UTF8_TO_TCHAR(Error.message));
    }
    for (const int64 Id : SavedFleet.TaggedObstacleIds) {
        kb_fleet_remove_obstacle(NewFleet, Id);
    }
    Adopt(NewFleet);
    return true;
}

bool AKerbsideFleet::Fail(const FString& Subject, const FString& Cause)
{
    LastError = Subject + TEXT(": ") + Cause;
    UE_LOG(LogKerbside, Error, TEXT("%s"), *LastError);
    return false;
}

void AKerbsideFleet::Adopt(KbFleet* NewFleet)
{
    StopFleet();
    Fleet = NewFleet;
    LastError.Empty();
    StartLog();
    if (HasActorBegunPlay() || IsActorBeginningPlay()) {
        SpawnVehicles();
    }
}

void AKerbsideFleet::StartLog()
{
    if (LogFile.IsEmpty()) {
        return;
    }
    const FString Path = FPaths::IsRelative(LogFile) ? FPaths::ProjectLogDir() / LogFile : LogFile;
    LogWriter.Reset(IFileManager::Get().CreateFileWriter(*Path, FILEWRITE_AllowRead));
    if (!LogWriter) {
        Fail(Path, TEXT("cannot be written."));
        return;
    }
    const KbWrite Write = [](void* Writer, const char* Text, size_t Size) {
        static_cast<FArchive*>(Writer)->Serialize(const_cast<char*>(Text), static_cast<int64>(Size));
    };
    kb_fleet_trace(Fleet, Write, LogWriter.Get(), true);
}

void AKerbsideFleet::StopFleet()
{
    FreeFleet();
    TaggedObstacles.Empty();
    SecondsToNextSearch = 0;
    // An actor's End Play may call this fleet, which by now has let go of them all.
    const TArray<TWeakObjectPtr<AActor>> OldActors = VehicleActors;
    VehicleActors.Empty();
    VehicleNames.Empty();
    for (const TWeakObjectPtr<AActor>& Actor : OldActors) {
        if (Actor.IsValid()) {
            Actor->Destroy();
        }
    }
}

void AKerbsideFleet::FreeFleet()
{
    if (Fleet) {
        kb_fleet_free(Fleet);
    }
    Fleet = nullptr;
    LogWriter.Reset();
}

void AKerbsideFleet::ReplaceTown(KbTown* NewTown)
{
    if (Town) {
        kb_town_free(Town);
    }
    Town = NewTown;
}
