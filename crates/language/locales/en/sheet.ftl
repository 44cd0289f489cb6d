### The sheet's errors

error-at-line = { $source }, line { $line }: { $message }
error-help = help: { $help }
error-brief = { $message }; { $help }
did-you-mean = did you mean { $name }?
needs = { $name } needs { $what }
needs-not = { $name } needs { $what }, not `{ $value }`
