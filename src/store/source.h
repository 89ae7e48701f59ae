/* Classes and methods as the file keeps them. */
#pragma once

#include "st.h"
#include "store/file.h"

GBytes *loam_definition_encode (const StClass *klass);
StClassDefinition *loam_definition_decode (const char *name, LoamSpan fields);
StClassDefinition *loam_definition_read (LoamFile *file, const char *name); /* Or NULL. */
void loam_definition_free (StClassDefinition *definition);                  /* Takes NULL. */
G_DEFINE_AUTOPTR_CLEANUP_FUNC (StClassDefinition, loam_definition_free)

GBytes *loam_method_encode (const StMethod *method);
char *loam_method_dup_source (LoamSpan method);   /* NULL if it is absent. */
char *loam_method_dup_protocol (LoamSpan method); /* NULL if it has none. */

char *loam_instance_side_name (const char *class_name); /* "Point" for "Point class" too. */
