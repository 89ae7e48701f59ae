/* st-build-kernel: compiles folders of Tonel files into a kernel image, as a C file.
 *
 * Files are read in sorted order and the image holds no address, path or time, so the same sources
 * always give the same bytes. */
#include "compiler/compiler.h"
#include "compiler/tonel.h"
#include "vm/image.h"

#include <string.h>

typedef struct {
  const StClassDefinition *definition;
  GTree *methods[2]; /* For each side: selector to StImageMethod. */
  gboolean written;
} Class;

typedef struct {
  GByteArray *image;
  GPtrArray *files;
  GPtrArray *tonels; /* One for each file. */
  GString *inputs;
  GTree *classes;
  GArray *written; /* StImageClass */
  guint n_errors;
} Builder;

G_GNUC_PRINTF (2, 3)
static void
report (Builder *self, const char *format, ...)
{
  va_list args;
  va_start (args, format);
  g_autofree char *message = g_strdup_vprintf (format, args);
  va_end (args);
  g_printerr ("%s\n", message);
  self->n_errors++;
}

static int
compare_names (gconstpointer a, gconstpointer b, gpointer data)
{
  return strcmp (a, b);
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

static void
add_input (Builder *self, const char *path)
{
  g_string_append_c (self->inputs, ' ');
  for (; *path != '\0'; path++) {
    if (*path == ' ')
      g_string_append_c (self->inputs, '\\');
    g_string_append_c (self->inputs, *path);
  }
}

/* Folders are inputs too, so that the build notices a new file. */
static void
find_files (Builder *self, const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);

  if (!dir) {
    report (self, "%s: cannot read this folder", folder);
    return;
  }
  add_input (self, folder);
  for (const char *name; (name = g_dir_read_name (dir));)
    g_ptr_array_add (paths, g_build_filename (folder, name, NULL));
  g_ptr_array_sort (paths, compare_paths);
  for (guint i = 0; i < paths->len; i++) {
    if (g_file_test (paths->pdata[i], G_FILE_TEST_IS_DIR))
      find_files (self, paths->pdata[i]);
    else if (g_str_has_suffix (paths->pdata[i], ".st"))
      g_ptr_array_add (self->files, g_strdup (paths->pdata[i]));
  }
}

static void
free_class (gpointer data)
{
  Class *klass = data;
  g_tree_unref (klass->methods[0]);
  g_tree_unref (klass->methods[1]);
  g_free (klass);
}

static void
read_file (Builder *self, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  gsize length;
  StTonel *tonel = NULL;

  add_input (self, path);
  if (!g_file_get_contents (path, &text, &length, &error)
      || !(tonel = st_tonel_read (text, length, &error))) {
    report (self, "%s: %s", path, error->message);
    return;
  }
  g_ptr_array_add (self->tonels, tonel);
  for (guint i = 0; i < tonel->classes->len; i++) {
    Class *klass = g_new0 (Class, 1);
    klass->definition = &g_array_index (tonel->classes, StTonelClass, i).definition;
    for (guint side = 0; side < 2; side++)
      klass->methods[side] = g_tree_new_full (compare_names, NULL, NULL, g_free);
    if (g_tree_lookup (self->classes, klass->definition->name))
      report (self, "%s: %s is defined twice", path, klass->definition->name);
    g_tree_replace (self->classes, (char *) klass->definition->name, klass);
  }
}

static guint32
add_text (Builder *self, const char *text)
{
  guint32 offset = self->image->len;
  text = text ? text : "";
  g_byte_array_append (self->image, (const guint8 *) text, (guint) strlen (text) + 1);
  return offset;
}

static guint32
add_aligned (Builder *self, const void *data, gsize size)
{
  while (self->image->len % 4 != 0)
    add_text (self, "");
  guint32 offset = self->image->len;
  g_byte_array_append (self->image, data, (guint) size);
  return offset;
}

static guint32
add_names (Builder *self, const char *const *names)
{
  guint32 offset = self->image->len;
  for (; *names; names++)
    add_text (self, *names);
  add_text (self, "");
  return offset;
}

static void
compile_method (Builder *self, const char *path, const StTonelMethod *method)
{
  const Class *klass = g_tree_lookup (self->classes, method->class_name);
  StSyntaxError error;
  g_autofree StUnit *unit =
      st_compile (method->source, &(StCompileOptions){ .is_kernel = TRUE }, &error);
  g_autofree char *message = error.message;

  if (!unit) {
    StPlace place = st_source_locate (method->source, error.position);
    report (self, "%s:%u:%u: %s", path, method->line + place.line - 1, place.column, message);
  } else if (!klass) {
    report (self, "%s:%u: there is no class %s", path, method->line, method->class_name);
  } else if (g_tree_lookup (klass->methods[method->class_side != FALSE], method->selector)) {
    report (self, "%s:%u: %s>>%s is defined twice", path, method->line, method->class_name,
            method->selector);
  } else {
    StImageMethod *stored = g_new0 (StImageMethod, 1);
    stored->source = add_text (self, method->source);
    stored->protocol = add_text (self, method->protocol);
    stored->unit = add_aligned (self, unit, unit->size);
    g_tree_insert (klass->methods[method->class_side != FALSE], (char *) method->selector, stored);
  }
}

/* Selectors go beside their table, so that a search touches few pages. */
static StImageSide
write_side (Builder *self, GTree *methods, const char *const *slots)
{
  g_autoptr (GArray) table = g_array_new (FALSE, FALSE, sizeof (StImageMethod));
  StImageSide side = { .slots = add_names (self, slots),
                       .n_methods = (guint32) g_tree_nnodes (methods) };

  for (GTreeNode *node = g_tree_node_first (methods); node; node = g_tree_node_next (node)) {
    StImageMethod *method = g_tree_node_value (node);
    method->selector = add_text (self, g_tree_node_key (node));
    g_array_append_vals (table, method, 1);
  }
  side.methods = add_aligned (self, table->data, table->len * sizeof (StImageMethod));
  return side;
}

static gboolean
write_class (gpointer name, gpointer value, gpointer data)
{
  Builder *self = data;
  Class *klass = value;
  const StClassDefinition *definition = klass->definition;
  gboolean is_root = g_str_equal (definition->superclass, "nil");
  Class *superclass = g_tree_lookup (self->classes, definition->superclass);
  StImageClass stored;

  if (klass->written)
    return FALSE;
  klass->written = TRUE;
  if (superclass)
    write_class (NULL, superclass, self);
  else if (!is_root)
    report (self, "%s: there is no superclass %s", definition->name, definition->superclass);

  stored.name = add_text (self, definition->name);
  stored.superclass = add_text (self, is_root ? NULL : definition->superclass);
  stored.package = add_text (self, definition->package);
  stored.comment = add_text (self, definition->comment);
  stored.type = add_text (self, definition->type);
  stored.class_variables = add_names (self, definition->class_variables);
  stored.sides[0] = write_side (self, klass->methods[0], definition->slots);
  stored.sides[1] = write_side (self, klass->methods[1], definition->class_slots);
  g_array_append_val (self->written, stored);
  return FALSE;
}

static void
build_image (Builder *self)
{
  StImage header = { 0 };

  add_aligned (self, &header, sizeof header);
  for (guint i = 0; i < self->files->len; i++)
    read_file (self, self->files->pdata[i]);
  if (self->n_errors > 0)
    return;

  for (guint i = 0; i < self->files->len; i++) {
    const GArray *methods = ((StTonel *) self->tonels->pdata[i])->methods;
    for (guint j = 0; j < methods->len; j++)
      compile_method (self, self->files->pdata[i], &g_array_index (methods, StTonelMethod, j));
  }
  g_tree_foreach (self->classes, write_class, self);
  header.n_classes = self->written->len;
  header.classes =
      add_aligned (self, self->written->data, header.n_classes * sizeof (StImageClass));
  memcpy (self->image->data, &header, sizeof header);
}

/* A string literal, which compiles many times faster than a list of numbers. */
static char *
as_c_source (const GByteArray *image, const char *symbol)
{
  GString *out = g_string_new ("/* Generated by st-build-kernel. */\n");

  g_string_append_printf (out, "_Alignas (8) const unsigned char %s[] = \"", symbol);
  for (guint i = 0; i < image->len; i++) {
    guint8 byte = image->data[i];
    char escape[] = { '\\', (char) ('0' + (byte >> 6)), (char) ('0' + (byte >> 3 & 7)),
                      (char) ('0' + (byte & 7)) };
    if (g_ascii_isalnum (byte) || byte == ' ')
      g_string_append_c (out, (char) byte);
    else
      g_string_append_len (out, escape, sizeof escape);
    if (i % 1024 == 1023)
      g_string_append (out, "\"\n\"");
  }
  return g_string_free (g_string_append (out, "\";\n"), FALSE);
}

static void
write_file (Builder *self, const char *path, const char *text)
{
  g_autoptr (GError) error = NULL;
  if (self->n_errors == 0 && !g_file_set_contents (path, text, -1, &error))
    report (self, "%s", error->message);
}

int
main (int argc, char **argv)
{
  g_autofree char *symbol = NULL, *output = NULL, *depfile = NULL;
  const GOptionEntry entries[] = {
    { "symbol", 0, 0, G_OPTION_ARG_STRING, &symbol, "The name of the array", "NAME" },
    { "output", 0, 0, G_OPTION_ARG_FILENAME, &output, "The C file to write", "FILE" },
    { "depfile", 0, 0, G_OPTION_ARG_FILENAME, &depfile, "Where to list the inputs", "FILE" },
    { NULL },
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("FOLDER...");

  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, NULL) || !symbol || !output || !depfile) {
    g_printerr ("Usage: st-build-kernel --symbol NAME --output FILE --depfile FILE FOLDER...\n");
    return 2;
  }

  g_autoptr (GByteArray) image = g_byte_array_new ();
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) tonels = g_ptr_array_new_with_free_func ((GDestroyNotify) st_tonel_free);
  g_autoptr (GString) inputs = g_string_append_c (g_string_new (output), ':');
  g_autoptr (GTree) classes = g_tree_new_full (compare_names, NULL, NULL, free_class);
  g_autoptr (GArray) written = g_array_new (FALSE, FALSE, sizeof (StImageClass));
  Builder self = { image, files, tonels, inputs, classes, written };

  for (int i = 1; i < argc; i++)
    find_files (&self, argv[i]);
  build_image (&self);

  g_autofree char *source = as_c_source (image, symbol);
  write_file (&self, output, source);
  write_file (&self, depfile, g_string_append_c (inputs, '\n')->str);
  return self.n_errors > 0;
}
