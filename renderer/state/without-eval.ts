import { config } from 'zod';

// zod would try `new Function` on its first schema, which the content security policy reports.
config({ jitless: true });
