/* Loads the Godot extension as Godot would, but offers it none of Godot's functions. It must then refuse to
 * start. */
#include <stdio.h>
#include <windows.h>

typedef unsigned char (*Start)(void* (*address_of)(const char*), void* library, void* initialization);

static void* address_of(const char* name) {
    printf("it asks for %s\n", name);
    return NULL;
}

int main(void) {
    void* initialization[4];
    const Start start = (Start)GetProcAddress(LoadLibraryA("libebertan_godot.dll"), "ebt_godot_start");
    return start == NULL || start(address_of, NULL, initialization) != 0;
}
