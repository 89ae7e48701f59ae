#include "loam-errand.h"

LoamErrand *
loam_errand_copy (const LoamErrand *errand)
{
  LoamErrand copy = {
    .spotlight = g_strdup (errand->spotlight),
    .find = g_strdup (errand->find),
    .card_files = (const char *const *) g_strdupv ((char **) errand->card_files),
    .card = errand->card,
    .token = g_strdup (errand->token),
  };

  return g_memdup2 (&copy, sizeof copy);
}

void
loam_errand_free (LoamErrand *copy)
{
  g_free ((char *) copy->spotlight);
  g_free ((char *) copy->find);
  g_strfreev ((char **) copy->card_files);
  g_free ((char *) copy->token);
  g_free (copy);
}

static void
add_text (GVariantDict *dictionary, const char *key, const char *text)
{
  if (text)
    g_variant_dict_insert_value (dictionary, key,
                                 g_variant_new_take_string (g_utf8_make_valid (text, -1)));
}

GVariant *
loam_errand_serialize (const LoamErrand *errand)
{
  g_auto (GVariantDict) dictionary = G_VARIANT_DICT_INIT (NULL);

  add_text (&dictionary, "spotlight", errand->spotlight);
  add_text (&dictionary, "find", errand->find);
  add_text (&dictionary, "token", errand->token);
  if (errand->card_files)
    g_variant_dict_insert (&dictionary, "card-files", "^as", errand->card_files);
  g_variant_dict_insert (&dictionary, "card", "x", errand->card);
  return g_variant_dict_end (&dictionary);
}

LoamErrand *
loam_errand_read (GVariant *dictionary)
{
  g_autofree const char **card_files = NULL;
  LoamErrand errand = { 0 };

  g_variant_lookup (dictionary, "spotlight", "&s", &errand.spotlight);
  g_variant_lookup (dictionary, "find", "&s", &errand.find);
  g_variant_lookup (dictionary, "token", "&s", &errand.token);
  g_variant_lookup (dictionary, "card", "x", &errand.card);
  g_variant_lookup (dictionary, "card-files", "^a&s", &card_files);
  errand.card_files = card_files;
  return loam_errand_copy (&errand);
}
