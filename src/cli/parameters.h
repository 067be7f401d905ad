/* The options that set a law's parameters. They follow from the library's table of laws. */
#ifndef PORTRAND_CLI_PARAMETERS_H
#define PORTRAND_CLI_PARAMETERS_H

#include "producer.h"

/* Their names, without the dashes. */
choices parameter_options(void);

/* Writes how an option is spelled with its value, and what it means. */
void explain_parameter(const char *name, char usage[32], char meaning[256]);

/* Sets those that the law takes. `given` has each option's text, or NULL. */
void parse_parameters(const portrandLawInfo_t *row, const char *const *given, portrandLaw_t *law,
                      producer_settings *settings);

#endif
