#include "engine.h"

Engine gd;

const char *engine_connect(GDExtensionInterfaceGetProcAddress find,
                           GDExtensionClassLibraryPtr library) {
    gd.library = library;
    gd.print_error = (GDExtensionInterfacePrintError)(void *)find("print_error");
#define X(type, name) \
    if (!(gd.name = (GDExtensionInterface##type)(void *)find(#name))) \
        return "Python needs a newer Godot: this one has no " #name ".";
    ENGINE_FUNCTIONS(X)
#undef X
    for (int type = TYPE(BOOL); type < TYPE_COUNT; type++) {
        gd.from_type[type] = gd.get_variant_from_type_constructor(type);
        gd.to_type[type] = gd.get_variant_to_type_constructor(type);
        gd.destroy[type] = gd.variant_get_ptr_destructor(type);
    }

    /* Both are oversized, in case the engine's values are larger than ours. */
    Variant probe[2] = {0};
    float vector[4] = {3, 5};
    gd.from_type[TYPE(VECTOR2)](probe, vector);
    if (probe->type != TYPE(VECTOR2) || probe->as.vector2.x != 3 || probe->as.vector2.y != 5)
        return "Python cannot read this engine's values: is it a double-precision build?";
    return NULL;
}
