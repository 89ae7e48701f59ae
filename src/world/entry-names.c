#include "world/entry-names.h"

#include "loam-locale.h"
#include "loam-text.h"
#include "loam-util.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_QUOTED_CHARS 40
/* Only the first parts of an entry are looked at. */
#define MAX_PARTS 32

char *
loam_quote (const char *text)
{
  g_autofree char *line = loam_text_shorten_line (text, MAX_QUOTED_CHARS);

  /* Translators: the quotes around the user's own words, in History. */
  return g_strdup_printf (_ ("‘%s’"), g_strstrip (line));
}

char *
loam_show_number (double number)
{
  char plain[G_ASCII_DTOSTR_BUF_SIZE];

  return loam_locale_format_number (g_ascii_formatd (plain, sizeof plain, "%.12g", number), TRUE);
}

/* Long enough to be cut by loam_quote(), without copying all of a long text. */
static char *
dup_start (StValue value)
{
  g_autoptr (GString) start = g_string_new (NULL);

  if (st_kind_of (value) != ST_KIND_STRING)
    return st_string_dup (value);
  st_string_append_to (start, value, 0, MIN (st_object_n_elements (value), 8 * MAX_QUOTED_CHARS));
  return g_utf8_make_valid (start->str, (gssize) start->len);
}

static char *
name_text (StValue value)
{
  g_autofree char *text = dup_start (value);

  return text && *g_strstrip (text) ? loam_quote (text) : NULL;
}

static gboolean
is_a (StVm *vm, StValue value, const char *class_name)
{
  return st_is_kind_of (vm, value, st_vm_find_kernel_class (vm, class_name));
}

static char *
name_time (StVm *vm, StValue moment, LoamShown shown)
{
  StValue seconds = st_object_slot_named (vm, moment, "unixSeconds");
  StValue offset = st_object_slot_named (vm, moment, "offsetSeconds");
  g_autoptr (GDateTime) time = NULL;

  if (st_is_int (seconds) && st_is_int (offset))
    time = g_date_time_new_from_unix_utc (st_int_value (seconds) + st_int_value (offset));
  return time ? loam_locale_format_time (time, shown) : NULL;
}

static char *
name_number (StVm *vm, StValue value)
{
  double number;

  return st_number_to_double (vm, value, &number) && isfinite (number) ? loam_show_number (number)
                                                                       : NULL;
}

char *
entry_name_value (StVm *vm, StValue value)
{
  char *name = name_text (value);

  if (name)
    return name;
  if (is_a (vm, value, "Date"))
    return name_time (vm, st_object_slot_named (vm, value, "start"), LOAM_SHOW_DATE);
  if (is_a (vm, value, "DateAndTime"))
    return name_time (vm, value, LOAM_SHOW_MOMENT);
  return name_number (vm, value);
}

/* What the parts of an entry offer as its name: of each sort, the first. */
typedef struct {
  char *name;
  char *text;
  char *number;
  char *other;
} Candidates;

static void
consider (StVm *vm, Candidates *found, const char *key, StValue value)
{
  static const char *const naming[] = { "name", "title", "label", "text", "description", NULL };
  g_autofree char *lower = g_ascii_strdown (key ? key : "", -1);

  if (g_str_equal (lower, "id"))
    return;
  if (!found->name && g_strv_contains (naming, lower))
    found->name = name_text (value);
  if (!found->text && st_kind_of (value) == ST_KIND_STRING)
    found->text = name_text (value);
  if (!found->number)
    found->number = name_number (vm, value);
  if (!found->other)
    found->other = entry_name_value (vm, value);
}

static void
consider_parts (StVm *vm, Candidates *found, StValue entry)
{
  StKind kind = st_kind_of (entry);
  guint stride = kind == ST_KIND_MAP ? 2 : 1;
  const char *const *slots = st_class_slot_names (st_class_of (vm, entry));

  for (guint i = 0; kind == ST_KIND_OBJECT && slots[i] && i < MAX_PARTS; i++)
    consider (vm, found, slots[i], st_object_slot (vm, entry, i));
  if (kind < ST_KIND_ARRAY || kind > ST_KIND_MAP)
    return;
  for (gsize i = 0; i < MIN (st_object_n_elements (entry), MAX_PARTS * stride); i += stride) {
    StValue first = st_object_element (entry, i);
    g_autofree char *key = stride == 2 && first != ST_NONE ? dup_start (first) : NULL;

    if (first != ST_NONE)
      consider (vm, found, key, st_object_element (entry, i + stride - 1));
  }
}

/* A text that is no name may be a category, which only the amount tells from the next entry's. */
static char *
choose (const Candidates *found)
{
  if (found->name)
    return g_strdup (found->name);
  if (found->text && found->number && !g_str_equal (found->number, "0"))
    return g_strdup_printf ("%s (%s)", found->text, found->number);
  return g_strdup (found->text ? found->text : found->other);
}

char *
entry_name (StVm *vm, StValue entry)
{
  Candidates found = { 0 };
  char *name = entry_name_value (vm, entry);

  if (name || is_a (vm, entry, "Point"))
    return name;
  consider_parts (vm, &found, entry);
  name = choose (&found);
  g_free (found.name);
  g_free (found.text);
  g_free (found.number);
  g_free (found.other);
  return name;
}

char *
entry_name_slot (const char *slot)
{
  GString *words = g_string_new (NULL);

  for (const char *at = slot; *at != '\0'; at++) {
    gboolean begins_word = at > slot && g_ascii_isupper (*at) && g_ascii_islower (at[-1]);

    if (begins_word)
      g_string_append_c (words, ' ');
    g_string_append_c (words, begins_word ? g_ascii_tolower (*at) : *at);
  }
  return g_string_free (words, FALSE);
}

char *
loam_name_several (const char *first, const char *second, guint count)
{
  if (count == 1)
    return g_strdup (first);
  if (count == 2)
    return g_strdup_printf (_ ("%s and %s"), first, second);
  return g_strdup_printf (ngettext ("%s and %u more", "%s and %u more", count - 1), first,
                          count - 1);
}
