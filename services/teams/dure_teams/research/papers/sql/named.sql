SELECT arxiv_id FROM matching WHERE arxiv_id = ANY($5::text[]) ORDER BY array_position($5, arxiv_id);
