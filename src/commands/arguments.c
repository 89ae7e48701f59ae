/* GOption will not do here: it takes "-3 abs" for an option, and reads arguments in the locale's
 * encoding, so that under LANG=C no code could hold an accent. */
#include "commands/command.h"

#include "commands/input.h"
#include "loam-ids.h"
#include "loam-session.h"

/* About thirty years; anything longer is a mistake, and might overflow. */
#define MAX_SECONDS 1e9

#define usage_error(error, ...)                                                                    \
  loam_fail (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, __VA_ARGS__)

/* ---- Values ---- */

static gboolean
parse_number (const char *text, gint64 *number)
{
  return g_ascii_string_to_signed (text, 10, 1, ST_INT_MAX, number, NULL);
}

static gboolean
parse_numbers (const char *text, GArray *numbers)
{
  g_auto (GStrv) parts = g_strsplit (text, ",", -1);

  for (char **part = parts; *part; part++) {
    gint64 number;

    if (!parse_number (g_strstrip (*part), &number))
      return FALSE;
    if (numbers)
      g_array_append_val (numbers, number);
  }
  return parts[0] != NULL;
}

static gboolean
is_seconds (const char *text)
{
  char *end;
  double seconds = g_ascii_strtod (text, &end);

  return *end == '\0' && seconds > 0 && seconds <= MAX_SECONDS;
}

static gboolean
is_among (const char *text, const char *choices)
{
  g_auto (GStrv) words = g_strsplit (choices, "|", -1);

  return g_strv_contains ((const char *const *) words, text);
}

static gboolean
is_host (const char *text)
{
  g_autofree char *address = g_strconcat ("http://", text, NULL);
  g_autofree char *host = NULL;

  return !strpbrk (text, "/@?#* ")
         && g_uri_split_network (address, G_URI_FLAGS_NONE, NULL, &host, NULL, NULL)
         && *host != '\0';
}

/* What the value should have been, or NULL if it is. */
static const char *
find_fault (const LoamParameter *parameter, const char *text)
{
  switch (parameter->kind) {
  case LOAM_VALUE_NONE:
    return NULL;
  case LOAM_VALUE_TEXT:
  case LOAM_VALUE_INPUT:
    return g_utf8_validate (text, -1, NULL) ? NULL : "text in UTF-8";
  case LOAM_VALUE_PATH:
  case LOAM_VALUE_TONEL:
  case LOAM_VALUE_FILE:
    return *text != '\0' ? NULL : "a path";
  case LOAM_VALUE_CHOICE:
    return is_among (text, parameter->placeholder) ? NULL : parameter->placeholder;
  case LOAM_VALUE_NUMBER:
    return parse_number (text, NULL) ? NULL : "a whole number from 1";
  case LOAM_VALUE_NUMBERS:
    return parse_numbers (text, NULL) ? NULL : "card ids with commas between them";
  case LOAM_VALUE_SECONDS:
    return is_seconds (text) ? NULL : "a number of seconds above 0";
  case LOAM_VALUE_HOST:
    return is_host (text) ? NULL : "a host's name, with or without a port";
  }
  g_assert_not_reached ();
}

static gboolean
add_value (LoamArguments *arguments, const LoamParameter *parameter, const char *text,
           GError **error)
{
  const char *wanted = find_fault (parameter, text);
  GPtrArray *values = g_hash_table_lookup (arguments->values, parameter->name);

  if (wanted) {
    g_autofree char *shown = g_utf8_make_valid (text, -1);

    return usage_error (error, "%s must be %s, not “%.80s”.", parameter->name, wanted, shown);
  }
  if (!values) {
    values = g_ptr_array_new_with_free_func (g_free);
    g_hash_table_insert (arguments->values, (gpointer) parameter->name, values);
  } else if (parameter->kind != LOAM_VALUE_NONE
             && (parameter->flags & LOAM_PARAMETER_REPEATS) == 0) {
    return usage_error (error, "%s can be given only once.", parameter->name);
  }
  g_ptr_array_add (values, g_strdup (text));
  return TRUE;
}

/* ---- Parsing ---- */

static const LoamParameter *
find_option (const LoamParameter *table, const char *name)
{
  for (const LoamParameter *each = table; each && each->name; each++)
    if (g_str_equal (each->name, name))
      return each;
  return NULL;
}

/* Advances the cursor if the value is in the next word. */
static gboolean
parse_option (LoamArguments *arguments, const char *const **cursor, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (**cursor, "=", 2);
  const LoamParameter *option = find_option (arguments->command->parameters, parts[0]);

  if (!option)
    option = find_option (loam_common_parameters, parts[0]);
  if (!option)
    return usage_error (error, "There is no option %s.", parts[0]);
  if (option->kind == LOAM_VALUE_NONE && parts[1])
    return usage_error (error, "%s takes no value.", option->name);
  if (option->kind == LOAM_VALUE_NONE || parts[1])
    return add_value (arguments, option, parts[1] ? parts[1] : "", error);
  if (!(*cursor)[1])
    return usage_error (error, "%s must be followed by %s.", option->name, option->placeholder);
  return add_value (arguments, option, *++*cursor, error);
}

static const LoamParameter *
next_operand (const LoamArguments *arguments)
{
  const LoamParameter *each = arguments->command->parameters;

  for (; each && each->name; each++)
    if (each->name[0] != '-'
        && ((each->flags & LOAM_PARAMETER_REPEATS) != 0
            || !loam_arguments_has (arguments, each->name)))
      return each;
  return NULL;
}

static gboolean
parse_operand (LoamArguments *arguments, const char *word, GError **error)
{
  const LoamParameter *operand = next_operand (arguments);

  if (!operand)
    return usage_error (
        error, "“%.80s” is one argument too many. Put quotes around text with spaces.", word);
  return add_value (arguments, operand, word, error);
}

static gboolean
check_whole (const LoamArguments *arguments, GError **error)
{
  const LoamParameter *operand = next_operand (arguments);

  if (operand && (operand->flags & LOAM_PARAMETER_OPTIONAL) == 0
      && !loam_arguments_has (arguments, operand->name))
    return usage_error (error, "%s is missing.", operand->name);
  if (loam_arguments_has (arguments, "--world") && loam_arguments_has (arguments, "--scratch"))
    return usage_error (error, "Give either --world or --scratch, not both.");
  return TRUE;
}

LoamArguments *
loam_arguments_parse (const LoamCommand *command, const char *const *words, GError **error)
{
  g_autoptr (LoamArguments) arguments = g_new0 (LoamArguments, 1);
  gboolean only_operands = FALSE;

  arguments->command = command;
  arguments->words = g_strdupv ((char **) words);
  arguments->values =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_ptr_array_unref);
  arguments->sources = st_sources_new ();
  arguments->unread = g_ptr_array_new_with_free_func (g_free);

  for (const char *const *word = words; *word; word++) {
    gboolean is_option =
        !only_operands && g_str_has_prefix (*word, "--") && g_ascii_isalpha ((*word)[2]);

    if (!only_operands && (g_str_equal (*word, "--help") || g_str_equal (*word, "-h"))) {
      arguments->wants_help = TRUE;
      return g_steal_pointer (&arguments);
    }
    if (!only_operands && g_str_equal (*word, "--"))
      only_operands = TRUE;
    else if (!(is_option ? parse_option (arguments, &word, error)
                         : parse_operand (arguments, *word, error)))
      return NULL;
  }
  return check_whole (arguments, error) ? g_steal_pointer (&arguments) : NULL;
}

void
loam_arguments_free (LoamArguments *arguments)
{
  g_strfreev (arguments->words);
  g_hash_table_unref (arguments->values);
  g_free (arguments->directory);
  g_free (arguments->input);
  g_array_unref (arguments->sources);
  g_ptr_array_unref (arguments->unread);
  g_free (arguments);
}

gboolean
loam_arguments_read_input (LoamArguments *arguments, GError **error)
{
  const LoamParameter *each = arguments->command->parameters;

  arguments->directory = g_get_current_dir ();
  for (; each && each->name; each++) {
    GPtrArray *values = g_hash_table_lookup (arguments->values, each->name);

    for (guint i = 0; values && i < values->len; i++) {
      if (each->kind == LOAM_VALUE_TONEL)
        loam_read_tonel (values->pdata[i], arguments->sources, arguments->unread);
      if (each->kind == LOAM_VALUE_FILE)
        loam_read_any_file (values->pdata[i], arguments->sources, arguments->unread);
      if (each->kind == LOAM_VALUE_INPUT && g_str_equal (values->pdata[i], "-")
          && !(arguments->input = loam_read_standard_input (error)))
        return FALSE;
    }
  }
  return TRUE;
}

/* ---- For another process ---- */

GVariant *
loam_arguments_serialize (const LoamArguments *arguments)
{
  GVariantBuilder sources;

  g_variant_builder_init (&sources, G_VARIANT_TYPE ("a(ayay)"));
  for (guint i = 0; i < arguments->sources->len; i++) {
    const StSource *source = &g_array_index (arguments->sources, StSource, i);

    g_variant_builder_add (
        &sources, "(^ay@ay)", source->name,
        g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, source->text, source->length, 1));
  }
  return g_variant_new ("(s^aay^ay^aya(ayay))", arguments->command->name, arguments->words,
                        arguments->directory, arguments->input ? arguments->input : "", &sources);
}

LoamArguments *
loam_arguments_deserialize (GVariant *serialized, GError **error)
{
  g_autofree const char **words = NULL;
  g_autoptr (GVariantIter) sources = NULL;
  const char *name;
  const char *directory;
  const char *input;
  GVariant *text;

  g_variant_get (serialized, "(&s^a&ay^&ay^&aya(ayay))", &name, &words, &directory, &input,
                 &sources);
  if (!loam_command_find (name) || !g_path_is_absolute (directory))
    return loam_fail_null (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                           "There is no such command.");

  LoamArguments *arguments = loam_arguments_parse (loam_command_find (name), words, error);

  if (!arguments)
    return NULL;
  arguments->directory = g_strdup (directory);
  arguments->input = g_utf8_make_valid (input, -1);
  while (g_variant_iter_next (sources, "(^&ay@ay)", &name, &text)) {
    loam_source_array_add (arguments->sources, name, g_variant_get_data (text),
                           g_variant_get_size (text));
    g_variant_unref (text);
  }
  return arguments;
}

/* ---- Reading them ---- */

LoamAccess
loam_arguments_get_access (const LoamArguments *arguments)
{
  const LoamCommand *command = arguments->command;

  return command->choose_access ? command->choose_access (arguments) : command->access;
}

const char *
loam_arguments_find_local (const LoamArguments *arguments)
{
  const LoamParameter *each = arguments->command->parameters;

  for (; each && each->name; each++)
    if ((each->flags & LOAM_PARAMETER_LOCAL) != 0 && loam_arguments_has (arguments, each->name))
      return each->name;
  return NULL;
}

gboolean
loam_arguments_has (const LoamArguments *arguments, const char *name)
{
  return g_hash_table_contains (arguments->values, name);
}

const char *
loam_arguments_get (const LoamArguments *arguments, const char *name)
{
  GPtrArray *values = g_hash_table_lookup (arguments->values, name);

  return values ? values->pdata[0] : NULL;
}

const char *
loam_arguments_get_input (const LoamArguments *arguments, const char *name)
{
  const char *text = loam_arguments_get (arguments, name);

  return g_strcmp0 (text, "-") == 0 ? arguments->input : text;
}

char *
loam_arguments_get_path (const LoamArguments *arguments, const char *name)
{
  const char *path = loam_arguments_get (arguments, name);

  if (!path || g_path_is_absolute (path))
    return g_strdup (path);
  return g_build_filename (arguments->directory, path, NULL);
}

gint64
loam_arguments_get_number (const LoamArguments *arguments, const char *name)
{
  gint64 number = 0;

  if (loam_arguments_has (arguments, name))
    parse_number (loam_arguments_get (arguments, name), &number);
  return number;
}

GArray *
loam_arguments_get_numbers (const LoamArguments *arguments, const char *name)
{
  GArray *numbers = loam_ids_new ();
  GPtrArray *values = g_hash_table_lookup (arguments->values, name);

  for (guint i = 0; values && i < values->len; i++)
    parse_numbers (values->pdata[i], numbers);
  return numbers;
}

gint64
loam_arguments_get_microseconds (const LoamArguments *arguments, const char *name)
{
  const char *text = loam_arguments_get (arguments, name);

  return text ? MAX ((gint64) (g_ascii_strtod (text, NULL) * G_USEC_PER_SEC), 1) : 0;
}

char *
loam_arguments_get_world (const LoamArguments *arguments)
{
  if (loam_arguments_has (arguments, "--scratch"))
    return NULL;
  if (loam_arguments_has (arguments, "--world"))
    return g_strdup (loam_arguments_get (arguments, "--world"));
  return loam_default_world_path ();
}
