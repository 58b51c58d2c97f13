// A stand-in for the parts of Unreal's Core module that the plug-in uses, with the documented signatures. As
// in Unreal, TCHAR is 16 bits wide, a box starts uninitialised, and some common words are macros.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <functional>
#include <map>
#include <memory>
#include <numbers>
#include <string>
#include <type_traits>
#include <vector>

using uint8 = std::uint8_t;
using int32 = std::int32_t;
using uint32 = std::uint32_t;
using int64 = std::int64_t;
using TCHAR = char16_t;

#define TEXT(Text) u##Text
#define PI 3.1415926535897932F
#define check(Condition) static_cast<void>(Condition)
#define verify(Condition) static_cast<void>(Condition)
#define UTF8_TO_TCHAR(Text) StandIn::Widened(Text).c_str()
#define TCHAR_TO_UTF8(Text) StandIn::Narrowed(Text).c_str()

#define KERBSIDE_API
#define WITH_EDITORONLY_DATA 1
#define UCLASS(...)
#define USTRUCT(...)
#define UENUM(...)
#define UPROPERTY(...)
#define UFUNCTION(...)
#define GENERATED_BODY()
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(Name, Type, Parameter)                                   \
    using Name = StandIn::TDelegate<Type>
#define DEFINE_LOG_CATEGORY_STATIC(Name, Default, Most) struct Name
#define UE_LOG(Category, Verbosity, Format, Text) StandIn::Log<Category>(Format, Text)
#define IMPLEMENT_MODULE(Class, Name) static_assert(std::is_class_v<Class>);

/// What only the tests see.
namespace StandIn {

inline std::u16string Widened(const char* Text)
{
    return std::filesystem::path(reinterpret_cast<const char8_t*>(Text)).u16string();
}

inline std::string Narrowed(const TCHAR* Text)
{
    const std::u8string Bytes = std::filesystem::path(Text).u8string();
    return {Bytes.begin(), Bytes.end()};
}

inline std::u16string ProjectFolder;
inline std::vector<std::string> LoggedErrors;

template <class Category>
void Log(const TCHAR* /*Format*/, const TCHAR* Text)
{
    LoggedErrors.push_back(Narrowed(Text));
}

template <class Parameter>
struct TDelegate {
    std::function<void(Parameter)> Handler = [](Parameter) {};

    void Broadcast(Parameter Value) const { Handler(Value); }
};

} // namespace StandIn

class FString {
public:
    FString(const TCHAR* InText = u"") : Text(InText) {}
    const TCHAR* operator*() const { return Text.c_str(); }
    FString operator+(const FString& Other) const { return (Text + Other.Text).c_str(); }
    FString operator/(const FString& Other) const { return (Text + u'/' + Other.Text).c_str(); }
    auto operator<=>(const FString&) const = default;
    bool IsEmpty() const { return Text.empty(); }
    void Empty() { Text.clear(); }

private:
    std::u16string Text;
};

class FName {
public:
    FName(const TCHAR* InText) : Text(InText) {}
    bool operator==(const FName&) const = default;

private:
    std::u16string Text;
};

template <class T>
class TArray {
public:
    int32 Num() const { return static_cast<int32>(Items.size()); }
    bool IsValidIndex(int32 Index) const { return Index >= 0 && Index < Num(); }
    T& operator[](int32 Index) { return Items.at(static_cast<std::size_t>(Index)); }
    const T& operator[](int32 Index) const { return Items.at(static_cast<std::size_t>(Index)); }
    T* GetData() { return Items.data(); }
    const T* GetData() const { return Items.data(); }
    void Add(const T& Item) { Items.push_back(Item); }
    void SetNum(int32 Count) { Items.resize(static_cast<std::size_t>(Count)); }
    void SetNumUninitialized(int32 Count) { SetNum(Count); }
    void Empty() { Items.clear(); }
    auto begin() const { return Items.begin(); }
    auto end() const { return Items.end(); }

private:
    std::vector<T> Items;
};

template <class Key, class Value>
class TMap {
public:
    void Add(const Key& InKey, const Value& InValue) { Items[InKey] = InValue; }
    Value* Find(const Key& InKey) { return Items.contains(InKey) ? &Items.at(InKey) : nullptr; }

private:
    std::map<Key, Value> Items;
};

template <class T>
class TUniquePtr {
public:
    explicit operator bool() const { return Item != nullptr; }
    T* Get() const { return Item.get(); }
    T* operator->() const { return Item.get(); }
    void Reset(T* NewItem = nullptr) { Item.reset(NewItem); }

private:
    std::unique_ptr<T> Item;
};

class FArchive {
public:
    std::ofstream Stream;

    void Serialize(void* Bytes, int64 Length) { Stream.write(static_cast<const char*>(Bytes), Length); }
    void Flush() { Stream.flush(); }
};

enum EFileWrite { FILEWRITE_AllowRead = 0x10 };

struct IFileManager {
    static IFileManager Get() { return {}; }
    FArchive* CreateFileWriter(const TCHAR* Filename, uint32 /*WriteFlags*/) const
    {
        std::error_code Ignored;
        std::filesystem::create_directories(std::filesystem::path(Filename).parent_path(), Ignored);
        std::ofstream Stream(std::filesystem::path(Filename), std::ios::binary);
        return Stream ? new FArchive{std::move(Stream)} : nullptr;
    }
};

struct FFileHelper {
    static bool LoadFileToArray(TArray<uint8>& Result, const TCHAR* Filename)
    {
        std::ifstream Stream(std::filesystem::path(Filename), std::ios::binary);
        for (char Byte = 0; Stream.get(Byte);) {
            Result.Add(static_cast<uint8>(Byte));
        }
        return Stream.eof();
    }
};

struct FPaths {
    static FString ProjectDir() { return StandIn::ProjectFolder.c_str(); }
    static FString ProjectLogDir() { return ProjectDir() / u"Saved/Logs"; }
    static bool IsRelative(const FString& Path) { return std::filesystem::path(*Path).is_relative(); }
};

struct FDefaultModuleImpl {};

#include "StandInMath.h"
