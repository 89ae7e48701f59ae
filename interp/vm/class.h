/* Classes. They are C records, out of Smalltalk's reach; the object that Smalltalk knows as a class
 * holds only its class-instance variables, and has the record's index as its identity hash. */
#pragma once

#include "vm/code.h"
#include "vm/image.h"

/* The format of a class whose instances are not objects, or exist only once. */
#define ST_FORMAT_NO_INSTANCES ST_FORMAT_CONSTANT
#define ST_MAX_SLOTS 1024

/* The hidden slots of lists, and of sets and maps, which are lists with an index. */
enum {
  ST_LIST_STORAGE, /* Nil, or an array without a class. */
  ST_LIST_START,
  ST_LIST_COUNT,
  ST_LIST_N_HIDDEN,
  ST_TABLE_INDEX = ST_LIST_N_HIDDEN, /* Nil until it is needed. */
  ST_TABLE_SIZE,                     /* Entries that are not holes; nil until they are counted. */
  ST_TABLE_N_HIDDEN,
};

/* A global or a class variable. It is not declared while its value is ST_NONE. */
enum { ST_BINDING_VALUE, ST_BINDING_NAME, ST_BINDING_OWNER, ST_BINDING_SIZE };

/* How a set or map compares its keys. */
typedef enum { ST_KEYS_EQUAL, ST_KEYS_IDENTICAL, ST_KEYS_PLUGGABLE } StKeys;

typedef struct {
  guint8 format;
  guint8 n_hidden;
  guint8 keys;
  guint n_slots;
  const char *const *names; /* Never freed before the VM, so the write log may keep them. */
} StLayout;

struct StClass {
  StLayout layout;
  guint16 index;
  gboolean is_meta;
  gboolean is_kernel;
  gboolean is_removed;
  gboolean had_instances;
  StValue value;
  const char *name;
  StClass *superclass;
  StClass *other_side;
  StClassDefinition *definition; /* On the instance side. */
  GHashTable *variables;         /* Likewise: name to binding. NULL until it has one. */
  GHashTable *methods;           /* Selector to method. NULL until it has one. */
  const StImageSide *image;      /* Kernel methods, which enter the table at their first use. */
};

/* Makes a class and its metaclass, removed and without a definition. The index is that of a known
 * class, or ST_CLASS_NONE. NULL if there are too many classes. */
StClass *st_class_new (StVm *vm, const char *name, StClassIndex index, gboolean is_kernel);
void st_class_free (StClass *klass);

StClassDefinition *st_definition_copy (const StClassDefinition *definition);
void st_definition_free (StClassDefinition *definition);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (StClassDefinition, st_definition_free)

/* Applies a Tonel type to a layout; FALSE if there is none of that name. */
gboolean st_layout_set_type (StLayout *layout, const char *type);
/* Works out the layout of one side from its definition and its superclass. */
StLayout st_class_compute_layout (StVm *vm, const StClass *klass);
int st_layout_find (const StLayout *layout, const char *interned_name);
StObject *st_class_make_value (StVm *vm, StClass *klass);

/* Gives a class that definition, which it takes, or removes it. Logs nothing. May collect. */
void st_class_apply (StVm *vm, StClass *klass, StClassDefinition *definition, StClass *superclass,
                     gboolean is_removed);
/* Brings the layouts of a class and all below it, and their instances, up to date. May collect. */
void st_class_reshape (StVm *vm, StClass *klass, gboolean superclass_changed);

StMethod *st_class_find_method (StVm *vm, StClass *klass, StValue selector);
/* Installs a method, or with NULL removes it. Logs nothing. */
void st_class_put_method (StVm *vm, StClass *klass, StValue selector, StMethod *method);

StValue st_binding_ensure (StVm *vm, GHashTable **table, StClass *owner, const char *name,
                           gboolean is_watched);
/* The declared binding that a name means in a class's methods, or ST_NONE. */
StValue st_binding_find (StVm *vm, StClass *klass, const char *name, gboolean from_kernel);
gboolean st_binding_is_constant (StVm *vm, StValue binding);
void st_binding_set (StVm *vm, StValue binding, StValue value);

void st_image_load (StVm *vm);
const StImageMethod *st_image_find_method (const StVm *vm, const StClass *klass,
                                           const char *selector);
