/* How the user's locale writes money. It is read afresh from the environment, so the process's own
 * locale, on which nothing else in the language depends, does not matter. */
#include "primitives/numbers.h"

#include <langinfo.h>
#include <limits.h>
#include <locale.h>

static StValue
text_item (StVm *vm, locale_t locale, nl_item item)
{
  const char *text = nl_langinfo_l (item, locale);
  const char *codeset = nl_langinfo_l (CODESET, locale);
  g_autofree char *converted = g_str_is_ascii (text) || g_str_equal (codeset, "UTF-8")
                                   ? NULL
                                   : g_convert (text, -1, "UTF-8", codeset, NULL, NULL, NULL);
  return st_string_new (vm, converted ? converted : text, -1);
}

/* The sizes of the groups of digits from the right; the last one repeats. */
static StValue
group_sizes (StVm *vm, locale_t locale)
{
  const char *sizes = nl_langinfo_l (MON_GROUPING, locale);
  gsize count = 0;
  while (sizes[count] > 0 && sizes[count] < SCHAR_MAX)
    count++;
  return st_bytes_new (vm, sizes, count);
}

typedef struct {
  char *name;
  locale_t locale;
} KeptLocale;

static void
kept_locale_free (gpointer data)
{
  KeptLocale *kept = data;
  if (kept->locale)
    freelocale (kept->locale);
  g_free (kept->name);
  g_free (kept);
}

/* Loading a locale takes far longer than writing an amount, so each thread keeps its last. */
static locale_t
get_locale (const char *name)
{
  static GPrivate key = G_PRIVATE_INIT (kept_locale_free);
  KeptLocale *kept = g_private_get (&key);

  if (!kept || !g_str_equal (kept->name, name)) {
    kept = g_new (KeptLocale, 1);
    /* One name for both categories, so that the character set is that of the symbols. */
    *kept =
        (KeptLocale){ g_strdup (name), newlocale (LC_MONETARY_MASK | LC_CTYPE_MASK, name, NULL) };
    g_private_replace (&key, kept);
  }
  return kept->locale;
}

/* Answers the decimal mark, the group mark, the group sizes, whether the symbol comes first,
 * whether a space sets it off, and the code and symbol of the locale's own currency. Fails for a
 * locale that says nothing about money, as C does. */
static StValue
locale_money (StVm *vm, const StValue *args)
{
  g_autofree char *name = NULL;
  const char *const variables[] = { "LC_ALL", "LC_MONETARY", "LANG" };
  for (gsize i = 0; i < G_N_ELEMENTS (variables) && !name; i++) {
    const char *value = g_getenv (variables[i]);
    if (value && value[0] != '\0')
      name = g_strdup (value);
  }

  locale_t locale = get_locale (name ? name : "C");
  if (!locale)
    return ST_NONE;

  StValue items[] = {
    text_item (vm, locale, MON_DECIMAL_POINT),
    text_item (vm, locale, MON_THOUSANDS_SEP),
    group_sizes (vm, locale),
    st_bool (*nl_langinfo_l (P_CS_PRECEDES, locale) == 1),
    st_bool (*nl_langinfo_l (P_SEP_BY_SPACE, locale) == 1),
    text_item (vm, locale, INT_CURR_SYMBOL),
    text_item (vm, locale, CURRENCY_SYMBOL),
  };
  return st_string_length (items[0]) == 0 ? ST_NONE
                                          : st_array_new (vm, items, G_N_ELEMENTS (items));
}

const StPrimitive st_money_primitives[] = {
  { "locale.money", 0, locale_money },
  { NULL },
};
