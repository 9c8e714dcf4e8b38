/* The engine's C interface: the functions we use, and the layout of its values. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "gdextension_interface.h"

#define TYPE(name) GDEXTENSION_VARIANT_TYPE_##name
#define TYPE_COUNT TYPE(VARIANT_MAX)

typedef struct {
    void *handle;
} String, StringName;

/* Reading a Variant in place saves a call for every number that crosses. The interface does not
 * promise this layout, so engine_connect checks it. */
typedef struct {
    uint32_t type;
    union {
        bool boolean;
        int64_t integer;
        double real;
        struct {
            float x, y;
        } vector2;
        float parts[4]; /* Of a Vector2 or a Color. */
        String text;
        struct {
            uint64_t id;
            GDExtensionObjectPtr pointer;
        } object;
        struct {
            StringName name;
            uint64_t source;
        } signal;
    } as;
} Variant;

_Static_assert(sizeof(Variant) == 24 && offsetof(Variant, as) == 8,
               "The engine's Variant is 24 bytes with its value at 8, whatever a pointer's size.");
_Static_assert(offsetof(Variant, as.object.pointer) == 16 &&
                   offsetof(Variant, as.signal.source) == 16,
               "An object's id is 8 bytes and aligned to 8, even where a pointer is 4.");
_Static_assert(sizeof(String) == sizeof(void *), "A String or StringName is one pointer.");
_Static_assert(sizeof(bool) == sizeof(GDExtensionBool), "A boolean is passed as one byte.");
_Static_assert(TYPE_COUNT <= 64, "is_plain keeps a bit for each type.");

/* A plain type lies wholly inside its Variant, and needs no destructor. */
static inline bool is_plain(uint32_t type) {
#define BIT(name) (1ull << TYPE(name))
    const uint64_t plain = BIT(NIL) | BIT(BOOL) | BIT(INT) | BIT(FLOAT) | BIT(VECTOR2) |
        BIT(VECTOR2I) | BIT(RECT2) | BIT(RECT2I) | BIT(VECTOR3) | BIT(VECTOR3I) | BIT(VECTOR4) |
        BIT(VECTOR4I) | BIT(PLANE) | BIT(QUATERNION) | BIT(COLOR) | BIT(RID);
#undef BIT
    return plain >> type & 1;
}

#define ENGINE_FUNCTIONS(X) \
    X(ArrayOperatorIndex, array_operator_index) \
    X(ArrayOperatorIndexConst, array_operator_index_const) \
    X(CallableCustomCreate2, callable_custom_create2) \
    X(CallableCustomGetUserData, callable_custom_get_userdata) \
    X(ClassdbConstructObject2, classdb_construct_object2) \
    X(ClassdbGetMethodBind, classdb_get_method_bind) \
    X(ClassdbRegisterExtensionClass5, classdb_register_extension_class5) \
    X(ClassdbRegisterExtensionClassMethod, classdb_register_extension_class_method) \
    X(ClassdbUnregisterExtensionClass, classdb_unregister_extension_class) \
    X(GetNativeStructSize, get_native_struct_size) \
    X(GetVariantFromTypeConstructor, get_variant_from_type_constructor) \
    X(GetVariantGetInternalPtrFunc, variant_get_ptr_internal_getter) \
    X(GetVariantToTypeConstructor, get_variant_to_type_constructor) \
    X(GlobalGetSingleton, global_get_singleton) \
    X(ObjectGetClassName, object_get_class_name) \
    X(ObjectGetInstanceFromId, object_get_instance_from_id) \
    X(ObjectGetInstanceId, object_get_instance_id) \
    X(ObjectMethodBindCall, object_method_bind_call) \
    X(ObjectMethodBindPtrcall, object_method_bind_ptrcall) \
    X(ObjectSetInstance, object_set_instance) \
    X(ObjectSetScriptInstance, object_set_script_instance) \
    X(PackedByteArrayOperatorIndex, packed_byte_array_operator_index) \
    X(PackedByteArrayOperatorIndexConst, packed_byte_array_operator_index_const) \
    X(PackedFloat32ArrayOperatorIndex, packed_float32_array_operator_index) \
    X(PlaceHolderScriptInstanceCreate, placeholder_script_instance_create) \
    X(PlaceHolderScriptInstanceUpdate, placeholder_script_instance_update) \
    X(PrintError, print_error) \
    X(PrintScriptError, print_script_error) \
    X(RefSetObject, ref_set_object) \
    X(ScriptInstanceCreate3, script_instance_create3) \
    X(StringNameNewWithUtf8Chars, string_name_new_with_utf8_chars) \
    X(StringNewWithUtf8CharsAndLen2, string_new_with_utf8_chars_and_len2) \
    X(StringOperatorIndexConst, string_operator_index_const) \
    X(StringToUtf8Chars, string_to_utf8_chars) \
    X(StringToUtf32Chars, string_to_utf32_chars) \
    X(VariantBooleanize, variant_booleanize) \
    X(VariantCall, variant_call) \
    X(VariantCallStatic, variant_call_static) \
    X(VariantCanConvertStrict, variant_can_convert_strict) \
    X(VariantConstruct, variant_construct) \
    X(VariantDestroy, variant_destroy) \
    X(VariantEvaluate, variant_evaluate) \
    X(VariantGet, variant_get) \
    X(VariantGetConstantValue, variant_get_constant_value) \
    X(VariantGetNamed, variant_get_named) \
    X(VariantGetPtrDestructor, variant_get_ptr_destructor) \
    X(VariantGetPtrUtilityFunction, variant_get_ptr_utility_function) \
    X(VariantHash, variant_hash) \
    X(VariantNewCopy, variant_new_copy) \
    X(VariantSet, variant_set) \
    X(VariantSetNamed, variant_set_named) \
    X(VariantStringify, variant_stringify)

typedef struct {
#define X(type, name) GDExtensionInterface##type name;
    ENGINE_FUNCTIONS(X)
#undef X
    GDExtensionClassLibraryPtr library;
    GDExtensionVariantFromTypeConstructorFunc from_type[TYPE_COUNT];
    GDExtensionTypeFromVariantConstructorFunc to_type[TYPE_COUNT];
    GDExtensionPtrDestructor destroy[TYPE_COUNT]; /* NULL for a type that needs none. */
} Engine;

extern Engine gd;

/* Fills `gd`. Returns NULL, or why this engine cannot be used. */
const char *engine_connect(GDExtensionInterfaceGetProcAddress find,
                           GDExtensionClassLibraryPtr library);

static inline StringName name_new(const char *text) {
    StringName name;
    gd.string_name_new_with_utf8_chars(&name, text);
    return name;
}

static inline void name_free(StringName *name) { gd.destroy[TYPE(STRING_NAME)](name); }
