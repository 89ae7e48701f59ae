/* Classes and methods as the file keeps them, and as Tonel for people to read. */
#pragma once

#include "st.h"
#include "store/codec.h"

GBytes *loam_definition_encode (const StClass *klass);
StClassDefinition *loam_definition_decode (const char *name, LoamSpan fields);
void loam_definition_free (StClassDefinition *definition);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (StClassDefinition, loam_definition_free)

GBytes *loam_method_encode (const StMethod *method);
char *loam_method_dup_source (LoamSpan method);   /* NULL if it is absent. */
char *loam_method_dup_protocol (LoamSpan method); /* NULL if it has none. */

char *loam_instance_side_name (const char *class_name); /* "Point" for "Point class" too. */

/* The package of a class that has none. */
#define LOAM_DEFAULT_PACKAGE "World"

void loam_tonel_put_definition (GString *out, const StClassDefinition *definition);
void loam_tonel_put_method (GString *out, const char *class_name, const char *selector,
                            const char *protocol, const char *source);
