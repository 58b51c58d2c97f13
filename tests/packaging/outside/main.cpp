#include <core/bake.h>
#include <iostream>

int main()
{
    kerbside::Level level;
    level.roads.add({.id = "high", .points = {{.pos = {0, 0, 0}}, {.pos = {200, 0, 0}}}});
    level.places.add({.id = "inn", .pos = {80, 10, 0}, .address = "12 High Street"});
    std::cout << kerbside::bake(std::make_shared<kerbside::Level>(level))->stops->served << " served\n";
}
