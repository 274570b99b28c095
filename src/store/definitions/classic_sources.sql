('classic', 'synthetic', 'demo')
