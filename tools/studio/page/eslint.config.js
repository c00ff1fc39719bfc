import javascript from '@eslint/js';
import hooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

const textStaysText = 'Names and speech come from files that anyone may have written: show them as text.';

export default defineConfig(
  javascript.configs.recommended,
  {
    files: ['**/*.ts', '**/*.tsx'],
    extends: [typescript.configs.recommendedTypeChecked, hooks.configs['recommended-latest']],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: 'error',
      'no-restricted-syntax': [
        'error',
        { selector: 'JSXAttribute[name.name="dangerouslySetInnerHTML"]', message: textStaysText },
        { selector: 'MemberExpression[property.name=/^(inner|outer|insertAdjacent)HTML$/]', message: textStaysText },
      ],
    },
  },
);
