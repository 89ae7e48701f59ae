#include "view/translation.h"

#include "loam-locale.h"

LoamView *
loam_view_new_notice (const char *text)
{
  LoamView *notice = loam_view_new (LOAM_VIEW_NOTICE);
  const char *translated = g_dgettext (NULL, text);

  notice->text = g_strdup (text);
  notice->translated.text = translated != text ? g_strdup (translated) : NULL;
  return notice;
}

StValue
loam_view_translate (StVm *vm, const StValue *args)
{
  g_autofree char *singular = st_string_dup (args[1]);
  g_autofree char *plural = st_string_dup (args[2]);
  gulong count = st_is_int (args[3]) ? (gulong) ABS (st_int_value (args[3])) : 0;
  const char *translated;

  /* To gettext, the empty string names the catalogue's header. */
  if (!singular || *singular == '\0')
    return ST_NIL;

  translated = plural ? g_dngettext (NULL, singular, plural, count) : g_dgettext (NULL, singular);
  if (translated == singular || translated == plural || !g_utf8_validate (translated, -1, NULL))
    return ST_NIL;
  return st_string_new (vm, translated, -1);
}

StValue
loam_view_format_number (StVm *vm, const StValue *args)
{
  g_autofree char *plain = st_string_dup (args[1]);
  g_autofree char *local = plain ? loam_locale_format_number (plain, args[2] == ST_TRUE) : NULL;

  return g_strcmp0 (local, plain) != 0 ? st_string_new (vm, local, -1) : ST_NIL;
}

StValue
loam_view_format_amount (StVm *vm, const StValue *args)
{
  g_autofree char *plain = st_string_dup (args[1]);
  g_autofree char *local = plain ? loam_locale_format_amount (plain) : NULL;

  return g_strcmp0 (local, plain) != 0 ? st_string_new (vm, local, -1) : ST_NIL;
}

StValue
loam_view_format_time (StVm *vm, const StValue *args)
{
  g_autoptr (GDateTime) time = NULL;
  g_autofree char *text = NULL;

  if (st_is_int (args[1]) && st_is_int (args[2]))
    time = g_date_time_new_from_unix_utc (st_int_value (args[1]));
  text = time ? loam_locale_format_time (time, (LoamShown) st_int_value (args[2])) : NULL;
  return text ? st_string_new (vm, text, -1) : ST_NIL;
}
